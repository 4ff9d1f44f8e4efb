// A day's enemies. It uses none of the campaign's numbers, so that tuning those changes no day.
import { createRandom, pick, randomBelow } from "../../../engine/core/random.ts";
import type { EnemyKind } from "../sim/kinds.ts";
import { MOST_AT_ONCE, type StagePlan } from "../sim/plan.ts";
import { numberOfDay } from "./days.ts";

const THREATS = ["sapper", "mortar", "sniper", "miner", "hover", "shielded", "phantom"] as const;
const ORDINARY = ["light", "light", "light", "medium", "medium", "heavy"] as const;

/** Every third enemy is one of the day's two threats, which may be the same. */
export function dayPlan(day: string, seats: number): StagePlan {
  // Not the number itself, which is the seed of the stage.
  const random = createRandom(~numberOfDay(day));
  const threats = [pick(random, THREATS), pick(random, THREATS)];
  const roster = Array.from({ length: 14 + 10 * seats }, (_, index): EnemyKind => {
    const threat = index > 0 && index % 3 === 0 ? threats[(index / 3) % 2] : undefined;
    // The first few are never heavy.
    return threat ?? ORDINARY[randomBelow(random, index < 6 ? 5 : 6)] ?? "light";
  });
  return {
    roster,
    pressure: {
      enemiesAtOnce: Math.min(5 + 2 * seats, MOST_AT_ONCE),
      arrivalGapTicks: Math.floor(110 / (1 + seats)),
      enemySpeed: 22,
      enemyBulletSpeed: 60,
      firePercent: 38 + 8 * seats,
    },
    parTicks: 7200,
  };
}
