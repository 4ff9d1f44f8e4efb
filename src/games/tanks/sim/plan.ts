import type { EnemyKind } from "./kinds.ts";
import type { Rules } from "./rules.ts";

export const BOSS_COUNT = 7;
/** The most enemies that a plan may have on the field. The picture has room for no more. */
export const MOST_AT_ONCE = 12;

/** The rule values that a plan sets for its own stage. */
export type Pressure = Pick<
  Rules,
  "enemiesAtOnce" | "arrivalGapTicks" | "enemySpeed" | "enemyBulletSpeed" | "firePercent"
>;

/** What comes at the players in one stage or wave. A replay holds it, so that tuning spoils none. */
export interface StagePlan {
  /** In order of arrival. */
  readonly roster: readonly EnemyKind[];
  readonly pressure: Pressure;
  /** From 1 to `BOSS_COUNT`. */
  readonly boss?: number;
  /** A stage cleared within this time earns a medal. */
  readonly parTicks: number;
}

export function rulesUnder(plan: StagePlan, rules: Rules): Rules {
  return { ...rules, ...plan.pressure, enemies: plan.roster.length };
}
