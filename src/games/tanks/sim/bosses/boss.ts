// A boss's state, and what can be read from it alone.
import { type Direction, DIRECTIONS, isVertical, opposite } from "../direction.ts";
import { BULLET, CELL, type Point } from "../field.ts";
import { type Area, centreOf, gapBetween, overlaps, squareAt } from "./area.ts";
import { BOSSES, type BossKind, type Move, type Phase } from "./table.ts";

export const BOSS_SIZE = 4 * CELL;
/** A weak point reaches this far to either side of the middle: three of the five lanes that meet a boss. */
export const WEAK_REACH = CELL + BULLET;

export type BossHazardKind =
  "shell" | "pool" | "beam" | "sweep" | "charge" | "gun" | "quake" | "ambush" | "drop" | "siege";

/** The ground that an attack will strike, marked from the start of its warning. */
export interface BossHazard extends Area {
  readonly kind: BossHazardKind;
  /** The way that the attack travels. */
  readonly dir: Direction;
  readonly warningTicks: number;
  /** How long it goes on after that. */
  readonly strikeTicks: number;
  ageTicks: number;
}

export interface Boss {
  /** From the same count as tanks' ids. It owns its bullets. */
  readonly id: number;
  readonly kind: BossKind;
  /** The top-left corner, in units. */
  x: number;
  y: number;
  dir: Direction;
  hp: number;
  readonly fullHp: number;
  /** From 0. */
  phase: number;
  doing: Move | "arriving" | "changing" | "stunned" | "exploding";
  /** Since it began that. */
  doingTicks: number;
  hitsTaken: number;
  /** The moves that it has begun in this phase. */
  moves: number;
  /** How long its shield has turned for. */
  shieldTicks: number;
  /** The corner that it drives to. */
  goal: Point;
  /** While it hides it is in nobody's way, and cannot be hit. */
  hidden: boolean;
  hazards: BossHazard[];
  /** The small tanks that are still inside it. */
  cargo: number;
  /** Whether a siege has landed. The first takes only the base's wall. */
  hasBreached: boolean;
}

export function phaseOf({ kind, phase }: Boss): Phase {
  const { phases } = BOSSES[kind];
  return phases[phase] ?? phases[0];
}

export function bodyOf(corner: Point): Area {
  return squareAt(corner, BOSS_SIZE);
}

export function turnedBy(dir: Direction, quarters: number): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(dir) + quarters) % 4] ?? dir;
}

/** The sides that have a weak point, whether open or shut. */
export function weakSidesOf(boss: Boss): Direction[] {
  const { weak, shieldTurnTicks } = phaseOf(boss);
  const front = shieldTurnTicks ? turnedBy("down", Math.floor(boss.shieldTicks / shieldTurnTicks)) : boss.dir;
  return weak.map((quarters) => turnedBy(front, quarters));
}

/** The sides on which a hit counts now. A siege has to be stopped in time, so then every side is open. */
export function openSidesOf(boss: Boss): readonly Direction[] {
  const { doing, hidden } = boss;
  if (doing === "siege") return DIRECTIONS;
  if (hidden || doing === "arriving" || doing === "changing" || doing === "exploding") return [];
  return doing === "rest" || doing === "stunned" || phaseOf(boss).alwaysOpen ? weakSidesOf(boss) : [];
}

/** Whether a bullet with its centre on this line would count. */
export function isWeakHit(boss: Boss, shot: Point & { readonly dir: Direction }): boolean {
  const centre = centreOf(bodyOf(boss));
  const aside = isVertical(shot.dir) ? shot.x - centre.x : shot.y - centre.y;
  return Math.abs(aside) <= WEAK_REACH && openSidesOf(boss).includes(opposite(shot.dir));
}

/** How far a square with its corner here travels before it touches the boss, or `Infinity`. */
export function gapToBoss(boss: Boss, x: number, y: number, size: number, dir: Direction): number {
  return boss.hidden ? Infinity : gapBetween(squareAt({ x, y }, size), dir, bodyOf(boss));
}

export function coversSquare(boss: Boss, x: number, y: number, size: number): boolean {
  return !boss.hidden && overlaps(bodyOf(boss), squareAt({ x, y }, size));
}

export function begin(boss: Boss, doing: Boss["doing"]): void {
  boss.doing = doing;
  boss.doingTicks = boss.hitsTaken = 0;
}
