// The state and the numbers of one round.
import { TICKS_PER_SECOND } from "../../../../engine/core/simulation.ts";
import type { Point } from "../field.ts";
import type { Rules } from "../rules.ts";
import type { ByTeam, Team } from "./teams.ts";

export const ROUNDS_TO_WIN = 3;
export const CRUMBLE_TICK = 180 * TICKS_PER_SECOND;
export const DRAW_TICK = 300 * TICKS_PER_SECOND;
/** Both are counted down to for this long. */
export const COUNTDOWN_TICKS = 10 * TICKS_PER_SECOND;
/** How long a shovel lasts. */
export const FORTIFIED_TICKS = 900;

/** How the match stood when a round began. Only the panel and the screens ask. */
export interface Standing {
  /** From 1. A drawn round counts. */
  readonly round: number;
  readonly wins: Readonly<ByTeam<number>>;
  /** By seat, in the rounds before. */
  readonly kills?: readonly number[];
  readonly losses?: readonly number[];
  /** Whether each round is in the next of the built-in arenas. */
  readonly rotates?: boolean;
}

export const FIRST_ROUND: Standing = { round: 1, wins: [0, 0] };

/** By its centre, in units. */
export interface VersusPowerUp extends Point {
  readonly kind: "star" | "grenade" | "helmet" | "clock" | "shovel" | "boat" | "gun";
}

export interface Round {
  readonly standing: Standing;
  /** Where power-ups can lie in the lower half, each by its top-left cell. */
  readonly spots: readonly number[];
  /** A mirrored pair, or what is left of it. */
  powerUps: VersusPowerUp[];
  readonly shovelTicks: ByTeam<number>;
  /** The cells of each wall that the shovel has yet to build, because a tank is in the way. */
  readonly wallToBuild: ByTeam<number[]>;
  /** By seat: rivals destroyed, and tanks lost. */
  readonly kills: number[];
  readonly losses: number[];
  /** Set as soon as a base falls, while its explosion plays. */
  winner: Team | null;
}

/** A table keeps its handling. The rest is the same in every round. */
export function versusRules(table: Rules): Rules {
  return {
    ...table,
    enemies: 0,
    // Or else of two tanks that shoot each other, only one would fall.
    bulletsOutliveTanks: true,
    stunTicks: 0,
    // A kill near the base opens the way to it, and one in midfield does not.
    returnTicks: Math.max(120 - table.playerArrivalTicks, 2),
    shieldTicks: 120,
    extraLifeScore: 0,
    endingTicks: 150,
  };
}

/** The rounds won, with this one once it is decided. */
export function winsOf({ standing, winner }: Round): ByTeam<number> {
  return [standing.wins[0] + Number(winner === 0), standing.wins[1] + Number(winner === 1)];
}

export function matchWinnerOf(round: Round): Team | null {
  return round.winner !== null && winsOf(round)[round.winner] >= ROUNDS_TO_WIN ? round.winner : null;
}
