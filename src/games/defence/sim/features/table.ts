// A setup does not hold these numbers, so replays depend on them. Once released they never change.
import type { DefenceMap, FeatureName, Point } from "../map.ts";

/** Distances are in map units, from a feature's middle. */
export const FEATURE_RULES = {
  /** A tower on it shoots further. */
  hill: { reach: 100, rangePercent: 135 },
  /** It shows what hides, and at night what is dark. */
  lamp: { reach: 190 },
  /** No shot hurts what drives through it. */
  tunnel: { reach: 140 },
  /** While it is up, what drives waits `reach` before it. */
  drawbridge: { reach: 130, downTicks: 780, upTicks: 420 },
} as const satisfies Record<FeatureName, Record<string, number>>;

/** At night, a tower sees only this far into the dark. */
export const NIGHT_SIGHT = 210;

export function isAt({ features }: DefenceMap, kind: FeatureName, [x, y]: Point): boolean {
  const { reach } = FEATURE_RULES[kind];
  for (const { kind: other, at } of features ?? []) {
    if (other === kind && (at[0] - x) * (at[0] - x) + (at[1] - y) * (at[1] - y) <= reach * reach) return true;
  }
  return false;
}

/** The ticks since a drawbridge went up. While it is down, they are negative and count up to 0. Every other one runs half a turn ahead. */
export function ticksSinceRaised(tick: number, index: number): number {
  const { downTicks, upTicks } = FEATURE_RULES.drawbridge;
  const turn = downTicks + upTicks;
  return ((tick + (index * turn) / 2) % turn) - downTicks;
}
