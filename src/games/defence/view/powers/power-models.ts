import type { PowerName } from "../../sim/powers/table.ts";

/** The name of each power's model and portrait. An enemy has the name "tank". */
export const POWER_MODELS = {
  airstrike: "airstrike",
  barricade: "barricade",
  tank: "tank-power",
} as const satisfies Record<PowerName, string>;
export type PowerModelName = (typeof POWER_MODELS)[PowerName];

/** The level of each model at which it is whole. A barricade loses levels as it wears. */
export const WHOLE_LEVEL: Readonly<Record<PowerName, number>> = { airstrike: 1, barricade: 3, tank: 1 };
