import { BASE, type Place, PLAYER_ENTRIES } from "./field.ts";

export const MOST_SEATS = 4;

/** Apart from `PLAYER_ENTRIES`, which are cleared in every match. */
const LATER_ENTRIES: readonly Place[] = [4, 20].map((column) => ({ column, row: 24 }));

export function entryOf(seat: number): Place {
  return PLAYER_ENTRIES[seat] ?? LATER_ENTRIES[seat - PLAYER_ENTRIES.length] ?? BASE;
}
