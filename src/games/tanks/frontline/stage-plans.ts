// What each Frontline stage brings. `tests/bench/frontline.bench.ts` measures the curve that these numbers make.
import { createRandom, randomBelow } from "../../../engine/core/random.ts";
import { TICKS_PER_SECOND } from "../../../engine/core/simulation.ts";
import { type EnemyKind, THREAT_KINDS } from "../sim/kinds.ts";
import { MOST_AT_ONCE, type Pressure, type StagePlan } from "../sim/plan.ts";
import { RULE_SETS, type Rules } from "../sim/rules.ts";

/**
 * How hard enemies press, from 0 to 100, with a row for each world. The rosters bring most of the rise, so a stage
 * with a harsh terrain, threat or boss has a lower level than its neighbours.
 */
const LEVELS = [
  [32, 66, 68, 58, 72],
  [55, 68, 76, 68, 80],
  [82, 76, 64, 74, 45],
  [68, 64, 68, 74, 42],
  [66, 48, 70, 78, 35],
  [56, 68, 76, 64, 70],
  [84, 82, 82, 54, 48],
].flat(); // prettier-ignore

/** About 1.3 times what the bot takes to win. */
const PAR_SECONDS = [
  [75, 60, 55, 55, 95],
  [80, 60, 65, 95, 115],
  [70, 75, 85, 90, 130],
  [85, 80, 80, 85, 140],
  [100, 90, 90, 85, 115],
  [105, 95, 85, 95, 160],
  [105, 95, 90, 135, 140],
].flat(); // prettier-ignore

const STAGES_PER_WORLD = 5;

/** A stage of a player's own gets the plan that the campaign has at its number. */
export function planOf(rules: Rules, stageNumber: number, seats: number): StagePlan {
  const index = (stageNumber - 1) % LEVELS.length;
  const world = Math.floor(index / STAGES_PER_WORLD);
  const hasBoss = (index + 1) % STAGES_PER_WORLD === 0;
  const alone = hasBoss ? 12 + world : 20 + Math.floor((3 * world) / 2);
  const level = ((LEVELS[index] ?? 0) + 20) * (rules.pressurePercent ?? 100) - 2000;
  return {
    roster: rosterOf(index, Math.floor((alone * (2 + seats)) / 3)),
    pressure: pressureOf(rules, Math.floor(level / 100), seats),
    ...(hasBoss && { boss: world + 1 }),
    parTicks: (PAR_SECONDS[index] ?? 0) * TICKS_PER_SECOND,
  };
}

/** A world's own threat comes first and most often. Those of earlier worlds join it from its second stage. */
function rosterOf(index: number, length: number): EnemyKind[] {
  const random = createRandom(index);
  const world = Math.floor(index / STAGES_PER_WORLD);
  const isFirstOfWorld = index % STAGES_PER_WORLD === 0;
  const threatEvery = world < 1 ? 4 : world < 5 ? 3 : 2;
  return Array.from({ length }, (_, place) => {
    const count = (place + 1) / threatEvery;
    // The first three stand on the field as it opens, so none of them is a threat.
    if (place > 2 && Number.isInteger(count)) {
      const isOwn = isFirstOfWorld || count <= 2 || count % 2 === 0;
      return THREAT_KINDS[isOwn ? world : randomBelow(random, world)] ?? "light";
    }
    const weight = randomBelow(random, 30) + index;
    return weight < 16 ? "light" : weight < 32 ? "medium" : "heavy";
  });
}

function pressureOf(rules: Rules, level: number, seats: number): Pressure {
  const rise = (start: number, byLevel100: number): number => start + Math.floor((level * byLevel100) / 100);
  return {
    enemiesAtOnce: Math.min(Math.max(rise(4, 4), 3) + seats - 1, MOST_AT_ONCE),
    arrivalGapTicks: Math.max(Math.floor((3 * rise(130, -90)) / (2 + seats)), 15),
    enemySpeed: Math.min(rise(14, 8), RULE_SETS.frontline.normal.playerSpeed),
    enemyBulletSpeed: rise(36, 28),
    // As a share of the table's, which an upgrade may have lowered.
    firePercent: Math.floor((rise(14, 40) * rules.firePercent) / RULE_SETS.frontline.normal.firePercent),
  };
}
