import { type Direction, isOnward, isVertical, moveBy, stepX, stepY } from "../direction.ts";
import { CELL, Cell, cellAt, cellOf, stopsBullets, stopsTanks, TANK } from "../field.ts";
import { laterRules } from "../later-rules.ts";
import type { Tank, TankState } from "../state.ts";
import { gapToMasked, gapToTank, isNear, lineOf, maskOf } from "./sweep.ts";

const STOPS_TANKS = maskOf(stopsTanks);
const STOPS_FLOATING = maskOf(stopsBullets);

/** Tells the cells that a tank cannot enter. One that floats is stopped only by walls, as a bullet is. */
export function stopsOf(tank?: Pick<Tank, "floats">): (cell: Cell) => boolean {
  return tank?.floats ? stopsBullets : stopsTanks;
}

/** Whether a tank could stand with its corner here. `self` does not count as being in the way. */
export function isFree(state: TankState, x: number, y: number, self?: Tank): boolean {
  const stops = stopsOf(self);
  for (let row = cellOf(y); row <= cellOf(y + TANK - 1); row++) {
    for (let column = cellOf(x); column <= cellOf(x + TANK - 1); column++) {
      if (stops(cellAt(state.cells, column, row))) return false;
    }
  }
  for (const other of state.tanks) {
    if (other !== self && Math.abs(other.x - x) < TANK && Math.abs(other.y - y) < TANK) return false;
  }
  return !state.boss || !laterRules.get().coversSquare(state.boss, x, y, TANK);
}

/** How far a tank can drive straight on, up to `reach`. */
export function roomAhead(state: TankState, tank: Tank, reach: number): number {
  const { x, y, dir } = tank;
  let room = reach;
  // It is in no wall now, so only the cells beyond the next grid line can stop it.
  if (gapToLine(tank) < reach) {
    const mask = tank.floats ? STOPS_FLOATING : STOPS_TANKS;
    room = Math.min(reach, gapToMasked(state.cells, mask, x, y, TANK, dir, reach));
    if (room === 0) return 0;
  }
  const { tanks } = state;
  for (let at = 0; at < tanks.length; at++) {
    const other = tanks[at];
    if (other === undefined || !isNear(other.x - x, other.y - y, TANK + reach) || other === tank) continue;
    room = Math.min(room, gapToTank(other, x, y, TANK, dir)) | 0;
  }
  return (state.boss ? Math.min(room, laterRules.get().gapToBoss(state.boss, x, y, TANK, dir)) : room) | 0;
}

function gapToLine({ x, y, dir }: Tank): number {
  const past = ((isVertical(dir) ? y : x) | 0) % CELL;
  return past > 0 && isOnward(dir) ? CELL - past : past;
}

/** Whether a tank's centre is on sand, or on what the rules make ice. */
export function isOnSand({ cells }: TankState, { x, y, team = 0 }: Tank): boolean {
  // A centre on a grid line counts for the cell to the south-east, or for the top team the north-west.
  return cellAt(cells, lineOf(x + CELL - team), lineOf(y + CELL - team)) === Cell.sand;
}

/** Drives for one tick, as far as there is room but no more than `most`, and returns the distance covered. */
export function drive(state: TankState, tank: Tank, speed: number, most = TANK): number {
  return driveBy(tank, roomAhead(state, tank, Math.min(reachOf(state, tank, speed), most)));
}

/** How far a tank gets in one tick, with nothing in its way. */
export function reachOf(state: TankState, tank: Tank, speed: number): number {
  const { sandSpeedPercent } = state.rules;
  return sandSpeedPercent !== 100 && isOnSand(state, tank)
    ? Math.floor((speed * sandSpeedPercent) / 100)
    : speed;
}

/** For a distance that is known to be free. */
export function driveBy(tank: Tank, distance: number): number {
  moveBy(tank, distance);
  tank.moving = distance > 0;
  return distance;
}

/** Faces a new way. A quarter turn also slides onto the nearest free grid line, if there is one. */
export function turn(state: TankState, tank: Tank, dir: Direction): void {
  const from = tank.dir;
  tank.dir = dir;
  if (isVertical(from) === isVertical(dir)) return;

  const vertical = isVertical(from);
  const past = ((vertical ? tank.y : tank.x) | 0) % CELL;
  if (past === 0) return;

  // Exactly between two lines, going on feels better than being pulled back.
  const onward = past * 2 === CELL ? stepX(from) + stepY(from) > 0 : past * 2 > CELL;
  const nearer = onward ? CELL - past : -past;
  const farther = onward ? -past : CELL - past;
  if (!shiftBy(state, tank, vertical, nearer) && Math.abs(farther) <= (state.rules.longestSlide ?? CELL))
    shiftBy(state, tank, vertical, farther);
}

function shiftBy(state: TankState, tank: Tank, vertical: boolean, distance: number): boolean {
  const x = (tank.x + (vertical ? 0 : distance)) | 0;
  const y = (tank.y + (vertical ? distance : 0)) | 0;
  if (!isFree(state, x, y, tank)) return false;
  tank.x = x;
  tank.y = y;
  return true;
}
