import { type EnemyKind, THREAT_KINDS } from "../sim/kinds.ts";
import type { StagePlan } from "../sim/plan.ts";
import type { Rules } from "../sim/rules.ts";

const STAGES_PER_WORLD = 5;
const ORDINARY = ["light", "medium", "heavy"] as const;

/** The plan of the stage with this number. Each world brings its threat, and ends with its boss. */
export function planOf(rules: Rules, stageNumber: number, seats: number): StagePlan {
  const world = Math.floor((stageNumber - 1) / STAGES_PER_WORLD) % THREAT_KINDS.length;
  const hasBoss = stageNumber % STAGES_PER_WORLD === 0;
  const { enemiesAtOnce, arrivalGapTicks, enemySpeed, enemyBulletSpeed, firePercent } = rules;
  const roster = Array.from(
    { length: (hasBoss ? 8 : 16) + 4 * seats },
    (_, index): EnemyKind => (index % 4 === 3 ? THREAT_KINDS[world] : ORDINARY[index % 4]) ?? "light",
  );
  return {
    roster,
    pressure: {
      enemiesAtOnce: enemiesAtOnce + seats - 1,
      arrivalGapTicks,
      enemySpeed,
      enemyBulletSpeed,
      firePercent,
    },
    ...(hasBoss && { boss: world + 1 }),
    parTicks: 300 * roster.length,
  };
}
