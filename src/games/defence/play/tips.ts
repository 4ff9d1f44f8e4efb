import type { Records } from "../../../engine/saves/records.ts";
import { hasWon } from "../campaign/records.ts";
import type { DefenceSetup, DefenceState } from "../sim/state.ts";

/** Of records: what the player has been told. */
export const TIPS_TABLE = "defenceTips";

export interface Tip {
  readonly topic: "build" | "spend" | "call";
  readonly isDue: (state: DefenceState) => boolean;
  /** Doing what it asks dismisses it. */
  readonly isDone?: (state: DefenceState) => boolean;
}

/** What the first map teaches, in order. */
const TIPS: readonly Tip[] = [
  {
    topic: "build",
    isDue: () => true,
    isDone: ({ towers }) => towers.length > 0,
  },
  {
    topic: "spend",
    isDue: ({ kills }) => kills > 0,
  },
  {
    topic: "call",
    isDue: ({ wave }) => wave >= 3,
  },
];

/** They come until the player has read or skipped them all, or has won the map. */
export function tipsFor({ mapNumber, endless }: DefenceSetup, records: Records): Tip[] {
  const isKnown = hasWon(records, 1) || records.best(TIPS_TABLE, "tutorial");
  return mapNumber === 1 && !endless && !isKnown ? [...TIPS] : [];
}

export function noteTipsSeen(records: Records): void {
  records.earn({ [TIPS_TABLE]: { tutorial: 1 } });
}
