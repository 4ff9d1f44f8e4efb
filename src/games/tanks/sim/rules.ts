import type { Difficulty } from "../../../engine/core/difficulty.ts";
import { BULLET, CELL, PIXEL } from "./field.ts";
import { POWER_UPS, type PowerUpKind } from "./power-up-kinds.ts";

/** A rule set is a table of these. Speeds are in units a tick, so 4 of them make a cell a second. */
export interface Rules {
  // Driving
  readonly playerSpeed: number;
  /** Added on every other tick, for a speed that lies between two whole numbers. */
  readonly playerOddTickSpeed: number;
  readonly enemySpeed: number;
  readonly sandSpeedPercent: number;
  /** Whether `Cell.sand` is ice, on which players slide. */
  readonly ice: boolean;

  // Shooting
  /** The first star doubles it. */
  readonly playerBulletSpeed: number;
  readonly enemyBulletSpeed: number;
  /** The second star adds one. */
  readonly playerBullets: number;
  /** Between shots while the button is held. */
  readonly repeatTicks: number;
  /** How long a bullet that struck a wall or a tank still counts against its tank's limit. */
  readonly burstTicks: number;
  /** Two bullets cancel when their centres are nearer than this on both axes. */
  readonly clashDistance: number;
  readonly bulletsOutliveTanks: boolean;
  /** Whether enemies' bullets fly through other enemies and their bullets. */
  readonly enemyFirePasses: boolean;
  /** Whether a shot takes half the depth of a brick cell, not all of it. */
  readonly quarterBricks: boolean;
  readonly ruinStopsBullets: boolean;
  /** How long a player's bullet holds the other player still. */
  readonly stunTicks: number;

  // Players
  readonly lives: number;
  readonly shieldTicks: number;
  /** From a player's destruction to their return. */
  readonly returnTicks: number;
  readonly playerArrivalTicks: number;
  /** Whether lives and stars go on to the next stage. */
  readonly carriesLives: boolean;

  // Arrivals
  readonly enemies: number;
  readonly enemiesAtOnce: number;
  /** How many more there are at once against two players. */
  readonly pairExtraEnemies: number;
  /** Whether kinds follow the stage's list and entries take turns. Otherwise both are drawn. */
  readonly enemiesInOrder: boolean;
  readonly arrivalGapTicks: number;
  /** Taken off the gap for each step of the setup's `pace`, and for a second player. */
  readonly paceGapTicks: number;
  readonly pairGapTicks: number;
  /** Scales the gap, but not the phases that are reckoned from it. */
  readonly gapPercent: number;
  readonly arrivalTicks: number;
  /** Whether an arriving tank wipes out the grass or ice under it. */
  readonly arrivalClears: boolean;
  /** How long a destroyed enemy still counts as on the field. A fast one takes half as long. */
  readonly wreckTicks: number;

  // Enemies
  /** Whether they wander, chase and attack in phases (`hunters.ts`). Then the next four do not apply. */
  readonly enemiesHunt: boolean;
  /** The period of an enemy's timer, on which it may fire or leave a dead end. */
  readonly decisionTicks: number;
  /** How far a free enemy drives between rolls. At 0 it rolls on its timer instead. */
  readonly rollDistance: number;
  readonly keepGoingPercent: number;
  readonly firePercent: number;

  // Rewards
  /** Which enemies carry a power-up, counted from 1 in order of arrival. */
  readonly carriers: readonly number[];
  /** The weakest kind's worth. */
  readonly pointsPerHit: number;
  /** The score that earns the one extra life, or 0 for none. */
  readonly extraLifeScore: number;
  /** For the one of two players who destroyed more. */
  readonly bonusPoints: number;

  // Endings, each counted from the end of the explosion that brings it about
  readonly endingTicks: number;
  /** The length of a lost stage's ending, during which the controls are dead. At 0 it is like a win's. */
  readonly gameOverTicks: number;
  /** Whether the campaign comes round again, harder. */
  readonly secondRound: boolean;

  // The Standard and Arcade tables lack all that follows, since their released hashes cover the table.
  /** The furthest that a turn may slide a tank onto a grid line. */
  readonly longestSlide?: number;
  /** Whether a player who is out can take a partner's spare life. */
  readonly borrowsLives?: boolean;
  /** With it, each stage has a plan: threats, a boss and a par time. It scales how hard enemies press. */
  readonly pressurePercent?: number;
  /** What power-ups are drawn from, in place of the Arcade ones. A kind that is listed twice is twice as likely. */
  readonly powerUps?: readonly PowerUpKind[];
  readonly hasTopLevel?: boolean;
  readonly enemiesTakePowerUps?: boolean;
  /** Scales how long a helmet and a clock last. */
  readonly powerUpPercent?: number;
  /** From how far a player takes a power-up, centre to centre. */
  readonly pickupRange?: number;
  /** A player never has fewer. */
  readonly leastStars?: number;
  /** How often the gaps in the base's wall are closed. */
  readonly wallMendTicks?: number;
}

export { DIFFICULTIES, type Difficulty } from "../../../engine/core/difficulty.ts";

export const RULE_SET_NAMES = ["standard", "arcade", "frontline"] as const;
export type RuleSetName = (typeof RULE_SET_NAMES)[number];

const STANDARD: Rules = {
  playerSpeed: 24,
  playerOddTickSpeed: 0,
  enemySpeed: 16,
  sandSpeedPercent: 150,
  ice: false,
  playerBulletSpeed: 60,
  enemyBulletSpeed: 40,
  playerBullets: 2,
  repeatTicks: 15,
  burstTicks: 0,
  clashDistance: BULLET,
  bulletsOutliveTanks: false,
  enemyFirePasses: false,
  quarterBricks: false,
  ruinStopsBullets: true,
  stunTicks: 0,
  lives: 3,
  shieldTicks: 180,
  returnTicks: 30,
  playerArrivalTicks: 0,
  carriesLives: false,
  enemies: 20,
  enemiesAtOnce: 5,
  pairExtraEnemies: 0,
  enemiesInOrder: false,
  arrivalGapTicks: 60,
  paceGapTicks: 0,
  pairGapTicks: 0,
  gapPercent: 100,
  arrivalTicks: 30,
  arrivalClears: false,
  wreckTicks: 0,
  enemiesHunt: false,
  decisionTicks: 6,
  rollDistance: CELL,
  keepGoingPercent: 70,
  firePercent: 30,
  carriers: [],
  pointsPerHit: 100,
  extraLifeScore: 0,
  bonusPoints: 0,
  endingTicks: 120,
  gameOverTicks: 0,
  secondRound: false,
};

const ARCADE: Rules = {
  ...STANDARD,
  playerSpeed: 22,
  playerOddTickSpeed: 1,
  enemySpeed: PIXEL / 2,
  sandSpeedPercent: 100,
  ice: true,
  playerBulletSpeed: 2 * PIXEL,
  enemyBulletSpeed: 2 * PIXEL,
  playerBullets: 1,
  repeatTicks: 8,
  burstTicks: 9,
  clashDistance: 5.5 * PIXEL,
  bulletsOutliveTanks: true,
  enemyFirePasses: true,
  quarterBricks: true,
  ruinStopsBullets: false,
  stunTicks: 267,
  shieldTicks: 192,
  returnTicks: 32,
  playerArrivalTicks: 37,
  carriesLives: true,
  enemiesAtOnce: 4,
  pairExtraEnemies: 2,
  enemiesInOrder: true,
  arrivalGapTicks: 191,
  paceGapTicks: 4,
  pairGapTicks: 20,
  arrivalTicks: 56,
  arrivalClears: true,
  wreckTicks: 48,
  enemiesHunt: true,
  carriers: [4, 11, 18],
  extraLifeScore: 20_000,
  bonusPoints: 1000,
  endingTicks: 128,
  gameOverTicks: 256,
  secondRound: true,
};

const FRONTLINE: Rules = {
  ...STANDARD,
  longestSlide: CELL / 2,
  borrowsLives: true,
  carriesLives: true,
  carriers: [4, 11, 18, 25, 32, 39, 46],
  pressurePercent: 100,
  powerUps: [...POWER_UPS, "star", "star", "boat"],
  hasTopLevel: true,
};

export const RULE_SETS: Record<RuleSetName, Record<Difficulty, Rules>> = {
  standard: {
    easy: { ...STANDARD, rollDistance: 0 },
    normal: STANDARD,
    hard: { ...STANDARD, rollDistance: 2 * CELL },
  },
  arcade: {
    easy: { ...ARCADE, gapPercent: 150 },
    normal: ARCADE,
    hard: { ...ARCADE, gapPercent: 60 },
  },
  frontline: {
    easy: { ...FRONTLINE, pressurePercent: 60 },
    normal: FRONTLINE,
    hard: { ...FRONTLINE, pressurePercent: 130, enemiesTakePowerUps: true },
  },
};

/** For screens and records. A replay holds its rules' values, not their name. */
export function ruleSetOf({ pressurePercent, enemiesInOrder }: Rules): RuleSetName {
  return pressurePercent ? "frontline" : enemiesInOrder ? "arcade" : "standard";
}
