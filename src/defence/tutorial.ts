import type { DefenceState } from "./sim/state.ts";

export interface Prompt {
  readonly text: string;
  readonly isDue: (state: DefenceState) => boolean;
  /** Doing what it asks dismisses it. */
  readonly isDone?: (state: DefenceState) => boolean;
}

/** What the first map teaches, in order. */
export const PROMPTS: readonly Prompt[] = [
  {
    text: "Raiders will drive down the road to your base, and each that gets there costs a life. Pick a slot marked + to build a Legend. Inside a bend is best.",
    isDue: () => true,
    isDone: ({ towers }) => towers.length > 0,
  },
  {
    text: "Every kill pays. Build more towers, or pick one that stands to upgrade it, sell it or change its aim. All of that works in a pause too.",
    isDue: ({ kills }) => kills > 0,
  },
  {
    text: "The bar shows the next wave. Call it early for a bonus, or speed the game up. On later maps, each kind of enemy needs its own kind of tower.",
    isDue: ({ wave }) => wave >= 3,
  },
];
