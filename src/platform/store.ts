import * as v from "valibot";

export type StoreFault = "cannotSave" | "damagedSave" | "newerSave";

export interface StoreOptions<Value> {
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** For a value with a part that has a version of its own. */
  readonly isNewer?: (data: Record<string, unknown>) => boolean;
  readonly onFault: (fault: StoreFault) => void;
}

/** Gets what is stored, and gives what to store, or nothing to remove it. It may be called again later. */
type Change<Value> = (stored: Value | undefined) => Value | undefined;

const PREFIX = "brick-and-steel.";
const SET_ASIDE = ".set-aside.";
const HEAD = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }));

/** One versioned value in localStorage. It is read afresh each time, since another tab may have changed it. */
export class Store<Value extends object> {
  private readonly options: StoreOptions<Value>;
  private key: string;
  /** Changes that could not be stored. They hold for this visit, and are tried again with the next. */
  private unsaved: Change<Value>[] = [];
  private known: { readonly text: string; readonly value: Value } | undefined;

  constructor(options: StoreOptions<Value>) {
    this.options = options;
    this.key = PREFIX + options.name;
  }

  read(): Value | undefined {
    return this.withUnsaved(this.guard(() => this.load()));
  }

  /** Returns whether the change was stored. */
  update(change: Change<Value>): boolean {
    this.unsaved.push(change);
    this.guard(() => {
      const value = this.withUnsaved(this.load());
      this.known = value && { text: JSON.stringify({ ...value, version: this.options.version }), value };
      if (this.known) localStorage.setItem(this.key, this.known.text);
      else localStorage.removeItem(this.key);
      this.unsaved = [];
    });
    return this.unsaved.length === 0;
  }

  /** Nothing is ever written over what cannot be read. */
  private load(): Value | undefined {
    const { version, schema, isNewer, onFault } = this.options;
    const text = localStorage.getItem(this.key);
    if (text === null) return undefined;
    if (text === this.known?.text) return this.known.value;

    const head = v.safeParse(HEAD, text);
    if (head.success && (head.output.version > version || isNewer?.(head.output))) {
      // It stays where it is, since the newer game may be open in another tab.
      this.key += ".older";
      onFault("newerSave");
      return this.load();
    }
    const body = head.success ? v.safeParse(schema, head.output, { abortEarly: true }) : head;
    if (body.success) return (this.known = { text, value: body.output }).value;

    localStorage.setItem(`${this.key}${SET_ASIDE}${Date.now()}`, text);
    localStorage.removeItem(this.key);
    onFault("damagedSave");
    return undefined;
  }

  private withUnsaved(stored: Value | undefined): Value | undefined {
    return this.unsaved.reduce((value, change) => change(value), stored);
  }

  private guard<Result>(use: () => Result): Result | undefined {
    try {
      return use();
    } catch {
      this.options.onFault("cannotSave");
      return undefined;
    }
  }
}

/** The texts of damaged saves, by their keys. */
export function savesSetAside(): Record<string, string> {
  try {
    return Object.fromEntries(
      Object.entries<string>(localStorage).filter(
        ([key]) => key.startsWith(PREFIX) && key.includes(SET_ASIDE),
      ),
    );
  } catch {
    return {};
  }
}

/** A check for a schema, that passes what `read` does not throw on. */
export function readableBy<Input>(read: (input: Input) => unknown): v.CheckAction<Input, undefined> {
  return v.check((input) => {
    try {
      read(input);
      return true;
    } catch {
      return false;
    }
  });
}
