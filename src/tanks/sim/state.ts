import type { Random } from "../../core/random.ts";
import type { Outcome, Progress } from "../../core/simulation.ts";
import type { Direction } from "./direction.ts";
import type { Cell } from "./field.ts";
import type { Rules } from "./rules.ts";

export const ENEMY_KINDS = ["light", "medium", "heavy"] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];
export type TankKind = "player" | EnemyKind;
export type Side = "player" | "enemy";

/** Hits that destroy each kind. */
export const HITS: Record<TankKind, number> = { player: 1, light: 1, medium: 2, heavy: 3 };

/** Everything that a match depends on, besides its inputs. */
export interface TankSetup {
  readonly rules: Rules;
  readonly seed: number;
  /** The stage's terrain, row by row. */
  readonly cells: readonly Cell[];
  /** Shown on the flag. */
  readonly stageNumber: number;
  /** One entry for each player, with what they bring from earlier stages. */
  readonly players: readonly { readonly score: number }[];
}

/** What one player holds down during one tick. */
export interface PlayerInput {
  readonly move?: Direction;
  readonly fire?: boolean;
}

export interface Tank {
  readonly id: number;
  readonly side: Side;
  readonly kind: TankKind;
  /** The top-left corner, in units. */
  x: number;
  y: number;
  dir: Direction;
  hp: number;
  /** Whether it drove during the last tick. */
  moving: boolean;
  /** While above 0 the tank holds its place, and can neither act nor be hit. */
  arrivalTicks: number;
  shieldTicks: number;
  /** An enemy's timer: ticks until its next decision. */
  decisionTicks: number;
  /** How far an enemy has driven since its last roll. */
  travelled: number;
}

export interface Bullet {
  readonly id: number;
  /** The id of the tank that fired it. */
  readonly owner: number;
  readonly side: Side;
  /** The centre, in units. */
  x: number;
  y: number;
  readonly dir: Direction;
  readonly speed: number;
}

export interface Player {
  lives: number;
  score: number;
  /** During this stage. */
  readonly kills: Record<EnemyKind, number>;
  /** The id of their latest tank, which may have been destroyed. */
  tankId: number;
  returnTicks: number;
  fireHeld: boolean;
  repeatTicks: number;
}

export interface Ending {
  readonly outcome: Exclude<Outcome, "playing">;
  ticksLeft: number;
}

export interface TankState extends Progress {
  readonly rules: Rules;
  readonly stageNumber: number;
  readonly random: Random;
  readonly cells: Cell[];
  readonly players: Player[];
  /** In order of id, as are the bullets. */
  tanks: Tank[];
  bullets: Bullet[];
  nextId: number;
  /** Enemies not yet destroyed, on the field or still to come. */
  enemiesLeft: number;
  enemiesToCome: number;
  arrivalGapTicks: number;
  /** Set once the result is known, while the last explosion plays. */
  ending: Ending | null;
}

export function tankOf(state: TankState, player: Player): Tank | undefined {
  for (const tank of state.tanks) if (tank.id === player.tankId) return tank;
  return undefined;
}
