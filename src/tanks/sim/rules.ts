import { CELL } from "./field.ts";

/** A rule set is a table of these. Speeds are in units a tick, so 4 of them make a cell a second. */
export interface Rules {
  readonly playerSpeed: number;
  readonly enemySpeed: number;
  readonly sandSpeedPercent: number;
  readonly playerBulletSpeed: number;
  readonly enemyBulletSpeed: number;
  readonly playerBullets: number;
  /** Between shots while the button is held. */
  readonly repeatTicks: number;
  readonly lives: number;
  readonly shieldTicks: number;
  /** From a player's destruction to their return. */
  readonly returnTicks: number;
  readonly enemies: number;
  readonly enemiesAtOnce: number;
  readonly arrivalGapTicks: number;
  readonly arrivalTicks: number;
  /** The period of an enemy's timer, on which it may fire or leave a dead end. */
  readonly decisionTicks: number;
  /** How far a free enemy drives between rolls. At 0 it rolls on its timer instead. */
  readonly rollDistance: number;
  readonly keepGoingPercent: number;
  readonly firePercent: number;
  readonly pointsPerHit: number;
  readonly endingTicks: number;
}

export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const RULE_SET_NAMES = ["standard"] as const;
export type RuleSetName = (typeof RULE_SET_NAMES)[number];

const STANDARD: Rules = {
  playerSpeed: 24,
  enemySpeed: 16,
  sandSpeedPercent: 150,
  playerBulletSpeed: 60,
  enemyBulletSpeed: 40,
  playerBullets: 2,
  repeatTicks: 15,
  lives: 3,
  shieldTicks: 180,
  returnTicks: 30,
  enemies: 20,
  enemiesAtOnce: 5,
  arrivalGapTicks: 60,
  arrivalTicks: 30,
  decisionTicks: 6,
  rollDistance: CELL,
  keepGoingPercent: 70,
  firePercent: 30,
  pointsPerHit: 100,
  endingTicks: 120,
};

export const RULE_SETS: Record<RuleSetName, Record<Difficulty, Rules>> = {
  standard: {
    easy: { ...STANDARD, rollDistance: 0 },
    normal: STANDARD,
    hard: { ...STANDARD, rollDistance: 2 * CELL },
  },
};
