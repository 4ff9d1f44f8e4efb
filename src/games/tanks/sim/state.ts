import type { Random } from "../../../engine/core/random.ts";
import type { Outcome, Progress } from "../../../engine/core/simulation.ts";
import type { Boss } from "./bosses/boss.ts";
import type { Direction } from "./direction.ts";
import { CELL, type Cell, type Place, type Point } from "./field.ts";
import type { EnemyKind, EnemyRun, TankKind } from "./kinds.ts";
import type { PowerUpKind } from "./power-up-kinds.ts";
import type { StagePlan } from "./plan.ts";
import type { Rules } from "./rules.ts";
import { type BotFields, entryIn } from "./seats.ts";
import type { Round, Standing } from "./versus/round.ts";
import type { Team } from "./versus/teams.ts";
import type { WorldName } from "./worlds.ts";
import type { Hazard, ThreatPhase } from "./threats/threat-state.ts";

export { ENEMY_KINDS, type EnemyKind, enemyKindsOf, HITS, type TankKind } from "./kinds.ts";
export type Side = "player" | "enemy";

export { POWER_UPS, type PowerUpKind } from "./power-up-kinds.ts";

/** By its centre, in units. */
export interface PowerUp {
  readonly kind: PowerUpKind;
  readonly x: number;
  readonly y: number;
}

export const MOST_STARS = 3;
/** One more, under rules that have a top level. Its bullets cut grass. */
export const TOP_LEVEL = 4;
export const FASTEST_PACE = 35;

/** What a player brings from earlier stages. Whatever is left out is as at the start of a game. */
export interface Carried {
  readonly score: number;
  readonly lives?: number;
  readonly stars?: number;
  readonly extraLifeWon?: boolean;
  readonly boat?: boolean;
}

export const MODES = ["campaign", "versus", "survival"] as const;
export type Mode = (typeof MODES)[number];

/** Everything that a match depends on, besides its inputs. */
export interface TankSetup extends Readonly<BotFields> {
  readonly rules: Rules;
  /** A campaign has none. */
  readonly mode?: Exclude<Mode, "campaign">;
  readonly seed: number;
  /** The stage's terrain, row by row. */
  readonly cells: readonly Cell[];
  /** Shown on the flag. */
  readonly stageNumber: number;
  /** Only a player's own stage has one, since its number does not say which it is. */
  readonly stageName?: string;
  /** Only if the stage names one. */
  readonly world?: WorldName;
  /** From 1, the default, to `FASTEST_PACE`. Some rules bring enemies on sooner as it rises. */
  readonly pace?: number;
  /** The order of arrival, for rules that follow one. Without it they use a default mix. */
  readonly enemies?: readonly EnemyRun[];
  readonly plan?: StagePlan;
  /** A daily stage's date, as YYYY-MM-DD. No rule reads it. */
  readonly day?: string;
  /** Those chosen so far in the run. The rules already hold their effects, so only screens ask. */
  readonly upgrades?: readonly string[];
  /** In versus. Without it, this is the first round. */
  readonly standing?: Standing;
  readonly players: readonly Carried[];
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
  /** Only in versus, where every tank is a player's. */
  readonly team?: Team;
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
  /** Whether it carries a power-up, which its first hit sets free. */
  flashing: boolean;
  /** While above 0 a player's tank can fire, but neither drive nor turn. */
  stunTicks: number;
  /** The tick on which each of its bursting bullets stops counting against its limit. */
  burstsUntil: number[];
  /**
   * An enemy's slot: its number among those on the field, from 0. It decides which player it chases.
   * The name is part of every released hash, so it cannot change.
   */
  berth: number;
  /** What a hunting enemy does with its next step, and how much of its present one is left to drive. */
  intent: "drive" | "veer" | "chase" | "attack";
  stride: number;
  /** It takes the next hit. */
  boat?: boolean;
  /** An enemy's, from a power-up that it took. A player's are in `Player`. */
  stars?: number;
  /** Whether it can cross water. */
  floats?: boolean;
  /** What a threat is doing, and for how much longer. */
  phase?: ThreatPhase;
  phaseTicks?: number;
}

export interface Bullet {
  readonly id: number;
  /** The id of the tank that fired it. */
  readonly owner: number;
  readonly side: Side;
  /** The player who fired it, whose tank may since have been replaced, or -1. */
  readonly seat: number;
  readonly breaksSteel: boolean;
  readonly cutsGrass?: boolean;
  /** The centre, in units. */
  x: number;
  y: number;
  readonly dir: Direction;
  readonly speed: number;
}

export interface Player {
  lives: number;
  score: number;
  /** From 0 to `MOST_STARS`, or to `TOP_LEVEL`. */
  stars: number;
  extraLifeWon: boolean;
  /** Won at the end of this stage. It is part of the score. */
  bonus: number;
  /** Won from bosses during this match. It is part of the score too. */
  bossPoints?: number;
  /** How far their tank will still slide on ice. */
  slide: number;
  /** The tick of this stage on which they lost their last life. */
  outTick: number | null;
  /** During this stage. */
  readonly kills: Partial<Record<EnemyKind, number>>;
  /** The id of their latest tank, which may have been destroyed. */
  tankId: number;
  returnTicks: number;
  fireHeld: boolean;
  repeatTicks: number;
}

export interface Ending {
  readonly outcome: Exclude<Outcome, "playing">;
  /** Its whole length, which depends on the outcome and on the explosion that comes first. */
  readonly ticks: number;
  ticksLeft: number;
}

/** An exploding enemy. It is in nobody's way, but keeps its slot. */
export interface Wreck {
  readonly berth: number;
  readonly untilTick: number;
}

/** How far survival has come. */
export interface Waves {
  /** From 1. It rises when the break ends. */
  readonly number: number;
  /** Above 0 from when this wave is destroyed until the next comes. */
  breakTicks: number;
  /** The cells that had a wall as the match began. */
  readonly walls: readonly number[];
}

/** A field that only later rules need is optional, here and in a tank or a player, so that released hashes hold. */
export interface TankState extends Progress, BotFields {
  /** Clones share it, so it is only ever replaced whole. */
  rules: Rules;
  plan?: StagePlan;
  versus?: Round;
  /** Whether the plan's boss has yet to arrive. It is no part of `enemiesLeft`: see `enemiesLeftOf`. */
  bossToCome?: boolean;
  boss?: Boss | null;
  waves?: Waves;
  readonly day?: string;
  /** Whether a player has lost a tank. Only with a plan, which has a medal for it. */
  hasLostTank?: boolean;
  readonly stageNumber: number;
  readonly stageName?: string;
  readonly world?: WorldName;
  /** By seat, for three or four players. */
  entries?: readonly Place[];
  readonly random: Random;
  readonly pace: number;
  readonly cells: Cell[];
  /** For each brick cell, the quarters that stand (see `WHOLE_BRICK`). It means nothing for other cells. */
  readonly pieces: number[];
  readonly players: Player[];
  /** In order of id, as are the bullets. */
  tanks: Tank[];
  bullets: Bullet[];
  nextId: number;
  /** Enemies not yet destroyed, on the field or still to come. */
  enemiesLeft: number;
  enemiesToCome: number;
  arrivalGapTicks: number;
  /** Every enemy's kind in order of arrival, under rules that follow an order. */
  roster: readonly EnemyKind[];
  /** The index of the entry whose turn it is. */
  nextEntry: number;
  wrecks: Wreck[];
  /** Threats' shells, mines and charges, in order of id. */
  hazards?: Hazard[];
  powerUp: PowerUp | null;
  /** While above 0 enemies neither drive nor fire. */
  freezeTicks: number;
  shovelTicks: number;
  /** The cells of the base's wall that the shovel has yet to build, because a tank is in the way. */
  wallToBuild: number[];
  /** Set once the result is known, while the last explosion plays. */
  ending: Ending | null;
}

export function tankOf(state: TankState, player: Player): Tank | undefined {
  const { tanks } = state;
  for (let at = 0; at < tanks.length; at++) if (tanks[at]?.id === player.tankId) return tanks[at];
  return undefined;
}

/** Where a player's tank is, or else where it will return. */
export function cornerOf(state: TankState, seat: number): Point {
  const player = state.players[seat];
  const { column, row } = entryIn(state, seat);
  return (player && tankOf(state, player)) ?? { x: column * CELL, y: row * CELL };
}

/** The same for every player who is still in the game. */
export function livingCorners(state: TankState): Point[] {
  return state.players.flatMap(({ lives }, seat) => (lives > 0 ? [cornerOf(state, seat)] : []));
}
