// Shells, mines and charges, from being placed to their end.
import { isPlanCleared } from "../bosses/arrival.ts";
import { endBullet, ruinBase } from "../combat/hits.ts";
import { isVertical } from "../direction.ts";
import type { TankEvent } from "../events.ts";
import { BULLET, CELL, type Point } from "../field.ts";
import type { Bullet, TankState } from "../state.ts";
import { isBesideBase } from "./base-approach.ts";
import { blast } from "./blast.ts";
import type { Hazard, HazardKind } from "./threat-state.ts";

export const SHELL_TICKS = 96;
export const FUSE_TICKS = 420;
export const MINE_TICKS = 1800;
/** A new mine is harmless for this long. */
export const ARMING_TICKS = 50;
export const BLAST_RADIUS = (3 * CELL) / 2;
const CHARGE_RADIUS = (5 * CELL) / 2;

/** Between the centres of a mine or a charge and a tank that touches it, on both axes. */
export const TOUCH = CELL + BULLET / 2;
/** How near a bullet's centre comes along its path. No bullet is fast enough to step over twice this. */
const SHOT_DEPTH = (3 * CELL) / 5;

/** Marks a spot, and blasts it when the shell lands. Both points are centres. */
export function lobShell(
  state: TankState,
  from: Point,
  to: Point,
  events: TankEvent[],
  { ticks = SHELL_TICKS, radius = BLAST_RADIUS } = {},
): void {
  place(state, "shell", from, to, radius, ticks, events);
}

export function layMine(state: TankState, at: Point, events: TankEvent[], ticks = MINE_TICKS): void {
  place(state, "mine", at, at, BLAST_RADIUS, ticks, events);
}

export function setCharge(state: TankState, at: Point, events: TankEvent[]): void {
  place(state, "charge", at, at, CHARGE_RADIUS, FUSE_TICKS, events);
}

export function hazardsOf({ hazards }: TankState, kind: HazardKind): Hazard[] {
  return hazards?.filter((hazard) => hazard.kind === kind) ?? [];
}

export function isArmed({ ticks, ticksLeft }: Hazard): boolean {
  return ticks - ticksLeft >= ARMING_TICKS;
}

/** Whether a tank with its corner here touches a mine or a charge. */
export function touches(hazard: Point, { x, y }: Point): boolean {
  return Math.abs(x + CELL - hazard.x) < TOUCH && Math.abs(y + CELL - hazard.y) < TOUCH;
}

export function runHazards(state: TankState, events: TankEvent[]): void {
  if (!state.hazards?.length) return;
  state.hazards = state.hazards.filter((hazard) => {
    // What the last enemy leaves behind must not turn a win into a loss.
    if (!isPlanCleared(state) && state.boss?.doing !== "exploding") return !settle(state, hazard, events);
    report(state, "hazardCleared", hazard, events);
    return false;
  });
}

function place(
  state: TankState,
  kind: HazardKind,
  from: Point,
  { x, y }: Point,
  radius: number,
  ticks: number,
  events: TankEvent[],
): void {
  const hazard = {
    id: state.nextId++,
    kind,
    x,
    y,
    radius,
    fromX: from.x,
    fromY: from.y,
    ticks,
    ticksLeft: ticks,
  };
  (state.hazards ??= []).push(hazard);
  report(state, "hazardPlaced", hazard, events);
}

/** Runs a hazard for one tick, and returns whether that was its last. */
function settle(state: TankState, hazard: Hazard, events: TankEvent[]): boolean {
  if (hazard.kind === "mine") return settleMine(state, hazard, events);
  if (hazard.kind === "charge") return settleCharge(state, hazard, events);
  if (--hazard.ticksLeft > 0) return false;
  blast(state, hazard, events);
  return true;
}

function settleMine(state: TankState, mine: Hazard, events: TankEvent[]): boolean {
  const shot = takeShot(state, mine, events);
  if (shot) blast(state, mine, events, shot.seat);
  else if (isArmed(mine) && isTouched(state, mine)) blast(state, mine, events);
  else if (--mine.ticksLeft === 0) report(state, "hazardCleared", mine, events);
  else return false;
  return true;
}

function settleCharge(state: TankState, charge: Hazard, events: TankEvent[]): boolean {
  if (takeShot(state, charge, events) ?? isTouched(state, charge)) {
    report(state, "hazardCleared", charge, events);
    return true;
  }
  if (state.freezeTicks > 0 || --charge.ticksLeft > 0) return false;
  blast(state, charge, events);
  if (isBesideBase(state.cells, charge.x / CELL - 1, charge.y / CELL - 1)) ruinBase(state, events);
  return true;
}

function isTouched({ tanks }: TankState, hazard: Hazard): boolean {
  return tanks.some((tank) => tank.side === "player" && tank.arrivalTicks === 0 && touches(hazard, tank));
}

/** Ends a player's bullet that has reached it. Whatever a tank would drive over, its shot can hit. */
function takeShot(state: TankState, hazard: Hazard, events: TankEvent[]): Bullet | undefined {
  const shot = state.bullets.find(({ side, x, y, dir }) => {
    const [width, height] = isVertical(dir) ? [TOUCH, SHOT_DEPTH] : [SHOT_DEPTH, TOUCH];
    return side === "player" && Math.abs(x - hazard.x) < width && Math.abs(y - hazard.y) < height;
  });
  if (shot) endBullet(state, shot, "hazard", events);
  return shot;
}

function report(
  { tick }: TankState,
  type: "hazardPlaced" | "hazardCleared",
  { id, kind, x, y }: Hazard,
  events: TankEvent[],
): void {
  events.push({ type, tick, hazard: id, kind, x: x / CELL, y: y / CELL });
}
