// What a setup from a file, a link or storage must be like, to be safe to play.
import * as v from "valibot";
import { isDay } from "./daily/days.ts";
import { BULLET, CELL, GRID } from "./sim/field.ts";
import { ARCADE_KINDS, ENEMY_KINDS } from "./sim/kinds.ts";
import { BOSS_COUNT, MOST_AT_ONCE } from "./sim/plan.ts";
import { MOST_SEATS } from "./sim/seats.ts";
import { FASTEST_PACE, MOST_STARS, POWER_UPS, TOP_LEVEL } from "./sim/state.ts";
import { TERRAIN_BY_SYMBOL } from "./sim/symbols.ts";
import { ROUNDS_TO_WIN } from "./sim/versus/round.ts";
import { WORLD_NAMES } from "./sim/worlds.ts";

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const speed = whole(1, CELL / 2);
const ticks = whole(1, 3600);
const percent = whole(0, 100);
const off = v.optional(v.boolean(), false);
const noTicks = v.optional(whole(0, 3600), 0);

const RUN = v.object({ count: whole(0, 20), kind: v.picklist(ARCADE_KINDS) });
const COUNTS_BY_SEAT = v.pipe(v.array(whole(0, 9_999_999)), v.maxLength(MOST_SEATS));

const CARRIED = v.object({
  score: whole(0, 1e9),
  lives: v.optional(whole(0, 9999)),
  stars: v.optional(whole(0, TOP_LEVEL)),
  boat: v.optional(v.boolean()),
  extraLifeWon: v.optional(v.boolean()),
});

const PLAN = v.object({
  roster: v.pipe(v.array(v.picklist(ENEMY_KINDS)), v.nonEmpty(), v.maxLength(99)),
  pressure: v.object({
    enemiesAtOnce: whole(3, MOST_AT_ONCE),
    arrivalGapTicks: ticks,
    enemySpeed: speed,
    enemyBulletSpeed: speed,
    firePercent: percent,
  }),
  boss: v.optional(whole(1, BOSS_COUNT)),
  parTicks: whole(1, 1e6),
});

/** A rule that is added later must be optional here, and get no default: that would change released hashes. */
export const SETUP = v.object({
  rules: v.object({
    playerSpeed: speed,
    enemySpeed: speed,
    sandSpeedPercent: v.pipe(whole(100, 200), v.multipleOf(25)),
    playerBulletSpeed: speed,
    enemyBulletSpeed: speed,
    playerBullets: whole(1, 8),
    repeatTicks: ticks,
    lives: whole(1, 99),
    shieldTicks: ticks,
    returnTicks: ticks,
    enemies: whole(1, 20),
    enemiesAtOnce: whole(3, 8),
    arrivalGapTicks: ticks,
    arrivalTicks: ticks,
    decisionTicks: ticks,
    rollDistance: whole(0, GRID * CELL),
    keepGoingPercent: percent,
    firePercent: percent,
    pointsPerHit: whole(0, 10_000),
    endingTicks: ticks,
    playerOddTickSpeed: v.optional(whole(0, 1), 0),
    ice: off,
    burstTicks: noTicks,
    clashDistance: v.optional(whole(1, CELL), BULLET),
    bulletsOutliveTanks: off,
    enemyFirePasses: off,
    quarterBricks: off,
    ruinStopsBullets: v.optional(v.boolean(), true),
    stunTicks: noTicks,
    playerArrivalTicks: noTicks,
    carriesLives: off,
    pairExtraEnemies: v.optional(whole(0, 4), 0),
    enemiesInOrder: off,
    paceGapTicks: noTicks,
    pairGapTicks: noTicks,
    gapPercent: v.optional(whole(10, 1000), 100),
    arrivalClears: off,
    wreckTicks: noTicks,
    enemiesHunt: off,
    carriers: v.optional(v.pipe(v.array(whole(1, 99)), v.maxLength(20)), []),
    extraLifeScore: v.optional(whole(0, 1e9), 0),
    bonusPoints: v.optional(whole(0, 10_000), 0),
    gameOverTicks: noTicks,
    secondRound: off,
    longestSlide: v.optional(whole(CELL / 2, CELL)),
    borrowsLives: v.optional(v.boolean()),
    pressurePercent: v.optional(whole(10, 300)),
    powerUps: v.optional(v.pipe(v.array(v.picklist(POWER_UPS)), v.nonEmpty(), v.maxLength(40))),
    hasTopLevel: v.optional(v.boolean()),
    enemiesTakePowerUps: v.optional(v.boolean()),
    powerUpPercent: v.optional(whole(100, 400)),
    pickupRange: v.optional(whole(CELL, 6 * CELL)),
    leastStars: v.optional(whole(0, MOST_STARS)),
    wallMendTicks: v.optional(whole(60, 3600)),
  }),
  mode: v.optional(v.picklist(["versus", "survival"])),
  seed: v.pipe(v.number(), v.safeInteger()),
  cells: v.pipe(v.array(v.picklist([...TERRAIN_BY_SYMBOL.values()])), v.length(GRID * GRID)),
  stageNumber: whole(1, 9999),
  stageName: v.optional(v.pipe(v.string(), v.maxLength(200))),
  // A world of a later version is no reason to refuse a replay.
  world: v.fallback(v.optional(v.picklist(WORLD_NAMES)), undefined),
  pace: v.optional(whole(1, FASTEST_PACE)),
  enemies: v.optional(v.pipe(v.array(RUN), v.maxLength(20))),
  plan: v.optional(PLAN),
  day: v.optional(v.custom<string>(isDay)),
  upgrades: v.optional(v.pipe(v.array(v.pipe(v.string(), v.maxLength(20))), v.maxLength(1000))),
  standing: v.optional(
    v.object({
      round: whole(1, 9999),
      wins: v.tuple([whole(0, ROUNDS_TO_WIN - 1), whole(0, ROUNDS_TO_WIN - 1)]),
      kills: v.optional(COUNTS_BY_SEAT),
      losses: v.optional(COUNTS_BY_SEAT),
      rotates: v.optional(v.boolean()),
    }),
  ),
  players: v.pipe(v.array(CARRIED), v.minLength(1), v.maxLength(MOST_SEATS)),
  withBot: v.optional(v.boolean()),
  bots: v.optional(v.pipe(v.array(whole(0, MOST_SEATS - 1)), v.maxLength(MOST_SEATS))),
});
