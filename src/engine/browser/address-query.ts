import { t } from "../words/index.ts";

const LONGEST_QUOTE = 24;

/** Reads values from the address that the page was opened with. A bad one gives nothing, and a complaint. */
export class AddressQuery {
  /** A sentence for each name whose value was ignored, to be worded once the language is known. Two games may read one name. */
  readonly complaints = new Map<string, () => string>();
  private readonly query: URLSearchParams;

  constructor(search: string) {
    this.query = new URLSearchParams(search);
  }

  has(name: string): boolean {
    return this.query.has(name);
  }

  oneOf<Word extends string>(name: string, words: readonly Word[]): Word | undefined {
    return this.read(
      name,
      () => new Intl.ListFormat(t.locale, { type: "disjunction" }).format(words),
      (text) => words.find((word) => word === text),
    );
  }

  /** Without `most`, any whole number will do. Otherwise it is from 1. */
  whole(name: string, most?: number): number | undefined {
    const fits = (number: number): boolean =>
      most === undefined ? Number.isSafeInteger(number) : number >= 1 && number <= most;
    return this.read(
      name,
      () => (most === undefined ? t.problems.wholeNumber : t.problems.between(1, most)),
      (text) => (/^-?\d+$/.test(text) && fits(Number(text)) ? Number(text) : undefined),
    );
  }

  /** `parse` gets the value in lower case, and gives nothing for a bad one. `allowed` says what would do. */
  read<Value>(
    name: string,
    allowed: () => string,
    parse: (text: string) => Value | undefined,
  ): Value | undefined {
    const text = this.query.get(name);
    if (text === null) return undefined;
    const value = parse(text.trim().toLowerCase());
    const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
    if (value === undefined) this.complaints.set(name, () => t.problems.ignored(name, quote, allowed()));
    return value;
  }
}
