// A pack of stages travels once. Later choices name it, in both directions, for as long as it stays the same.
import type { GameChoice, ShortChoice } from "./server-messages.ts";

/** No shorter than a plain message may be, so a field that is left out has always come in a large choice. */
const LARGE_FIELD_LENGTH = 2048;

/** `earlier` has each choice that the other side may have at that moment. */
export function shortened(choice: GameChoice, earlier: readonly (GameChoice | undefined)[]): ShortChoice {
  const fields = Object.entries(fieldsOf(choice));
  const [keeps] =
    fields.find(([name, value]) => {
      const text = JSON.stringify(value ?? null);
      const isSame = (other: GameChoice | undefined): boolean =>
        other?.game === choice.game && JSON.stringify(fieldsOf(other)[name]) === text;
      return text.length > LARGE_FIELD_LENGTH && earlier.every(isSame);
    }) ?? [];
  if (keeps === undefined) return choice;
  return {
    game: choice.game,
    settings: Object.fromEntries(fields.filter(([name]) => name !== keeps)),
    keeps,
  };
}

export function restored({ keeps, ...choice }: ShortChoice, before: GameChoice | undefined): GameChoice {
  const kept = Object.entries(fieldsOf(before)).filter(([name]) => name === keeps);
  return kept.length > 0
    ? { ...choice, settings: { ...fieldsOf(choice), ...Object.fromEntries(kept) } }
    : choice;
}

function fieldsOf(choice: GameChoice | undefined): Readonly<Record<string, unknown>> {
  const settings = choice?.settings;
  return typeof settings === "object" ? { ...settings } : {};
}
