import { BASE, type Place, PLAYER_ENTRIES } from "./field.ts";

export const MOST_SEATS = 4;

/** Apart from `PLAYER_ENTRIES`, which are cleared in every match. */
const LATER_ENTRIES: readonly Place[] = [4, 20].map((column) => ({ column, row: 24 }));

/** The usual one. With three or four players a stage may move it: see `entryIn`. */
export function entryOf(seat: number): Place {
  return PLAYER_ENTRIES[seat] ?? LATER_ENTRIES[seat - PLAYER_ENTRIES.length] ?? BASE;
}

export function entryIn({ entries }: { readonly entries?: readonly Place[] }, seat: number): Place {
  return entries?.[seat] ?? entryOf(seat);
}

/** Which seats have bots. No rule reads this: the panel names them, and bots are polite to people. */
export interface BotFields {
  /** One person with one bot. That is how released setups and hashes have it. */
  withBot?: boolean;
  /** The bots' seats in any other party. */
  bots?: readonly number[];
}

export function botFieldsOf(botSeats: readonly number[], seats: number): BotFields {
  const bots = botSeats.filter((seat) => seat < seats);
  if (bots.length === 0) return {};
  return seats === 2 && !bots.includes(0) ? { withBot: true } : { bots };
}

export function isBot({ withBot, bots }: BotFields, seat: number): boolean {
  return bots?.includes(seat) ?? (withBot === true && seat === 1);
}
