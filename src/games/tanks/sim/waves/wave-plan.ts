// What each wave of survival brings. A replay holds no wave's plan, so a change here needs a new rule value.
import { randomBelow, createRandom } from "../../../../engine/core/random.ts";
import { CELL } from "../field.ts";
import { type EnemyKind, THREAT_KINDS, type ThreatKind } from "../kinds.ts";
import { BOSS_COUNT, MOST_AT_ONCE, type Pressure, type StagePlan } from "../plan.ts";

const WAVES_PER_BOSS = 5;
/** The first threat's wave. Another joins in every second wave. */
const FIRST_THREAT_WAVE = 2;
const LONGEST_ROSTER = 99;
/** Five times a player's tank. Nobody lasts until the waves that reach it. */
const TOP_SPEED = CELL / 2;

/** The same for every stage and seed. `percent` is the rules' `pressurePercent`. */
export function wavePlan(wave: number, seats: number, percent: number): StagePlan {
  const boss = bossOfWave(wave);
  const length = Math.min(Math.floor(((5 + wave) * (1 + seats)) / (boss ? 4 : 2)), LONGEST_ROSTER);
  return {
    roster: rosterOf(wave, length),
    pressure: pressureOf(wave, seats, percent),
    ...(boss && { boss }),
    parTicks: 300 * length,
  };
}

/** From 1 to `BOSS_COUNT`, and then round again. */
export function bossOfWave(wave: number): number | undefined {
  return wave % WAVES_PER_BOSS === 0 ? ((wave / WAVES_PER_BOSS - 1) % BOSS_COUNT) + 1 : undefined;
}

/** The threat that first comes in this wave, if one does. */
export function newThreatOf(wave: number): ThreatKind | undefined {
  return THREAT_KINDS[(wave - FIRST_THREAT_WAVE) / 2];
}

/** The third enemy of a wave carries a power-up, and every seventh after it. */
export function carriersOf({ roster }: StagePlan): number[] {
  return roster.flatMap((_, index) => (index % 7 === 2 ? index + 1 : []));
}

function rosterOf(wave: number, length: number): EnemyKind[] {
  const random = createRandom(wave);
  const threats = THREAT_KINDS.filter((_, index) => FIRST_THREAT_WAVE + 2 * index <= wave).reverse();
  const threatEvery = wave < 8 ? 4 : wave < 16 ? 3 : 2;
  return Array.from({ length }, (_, index) => {
    const isThreat = index % threatEvery === threatEvery - 1;
    // The newest comes first.
    const threat = isThreat ? threats[Math.floor(index / threatEvery) % threats.length] : undefined;
    const weight = randomBelow(random, 12) + wave;
    return threat ?? (weight < 10 ? "light" : weight < 15 ? "medium" : "heavy");
  });
}

function pressureOf(wave: number, seats: number, percent: number): Pressure {
  // In hundredths of a wave on Normal.
  const level = wave * percent;
  const rise = (start: number, inTenWaves: number, most: number): number =>
    Math.min(start + Math.floor((level * inTenWaves) / 1000), most);
  return {
    enemiesAtOnce: rise(3 + seats, 5, MOST_AT_ONCE),
    arrivalGapTicks: Math.max(Math.floor(80_000 / (600 + level + 200 * seats)), 10),
    enemySpeed: rise(14, 11, TOP_SPEED),
    enemyBulletSpeed: rise(36, 28, TOP_SPEED),
    firePercent: rise(14, 36, 100),
  };
}
