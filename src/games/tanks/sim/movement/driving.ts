import { coversSquare, gapToBoss } from "../bosses/boss.ts";
import { type Direction, isVertical, stepX, stepY } from "../direction.ts";
import { CELL, Cell, cellAt, cellOf, stopsBullets, stopsTanks, TANK } from "../field.ts";
import type { Tank, TankState } from "../state.ts";
import { gapToTank, gapToTerrain } from "./sweep.ts";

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
  return !state.boss || !coversSquare(state.boss, x, y, TANK);
}

/** How far a tank can drive straight on, up to `reach`. */
export function roomAhead(state: TankState, tank: Tank, reach: number): number {
  const { x, y, dir } = tank;
  let room = Math.min(reach, gapToTerrain(state.cells, stopsOf(tank), x, y, TANK, dir, reach));
  for (const other of state.tanks) {
    if (other !== tank) room = Math.min(room, gapToTank(other, x, y, TANK, dir));
  }
  return state.boss ? Math.min(room, gapToBoss(state.boss, x, y, TANK, dir)) : room;
}

/** Whether a tank's centre is on sand, or on what the rules make ice. */
export function isOnSand({ cells }: TankState, { x, y, team = 0 }: Tank): boolean {
  // A centre on a grid line counts for the cell to the south-east, or for the top team the north-west.
  return cellAt(cells, cellOf(x + CELL - team), cellOf(y + CELL - team)) === Cell.sand;
}

/** Drives for one tick, as far as there is room but no more than `most`, and returns the distance covered. */
export function drive(state: TankState, tank: Tank, speed: number, most = TANK): number {
  const reach = isOnSand(state, tank) ? Math.floor((speed * state.rules.sandSpeedPercent) / 100) : speed;
  const distance = roomAhead(state, tank, Math.min(reach, most));
  tank.x += stepX(tank.dir) * distance;
  tank.y += stepY(tank.dir) * distance;
  tank.moving = distance > 0;
  return distance;
}

/** Faces a new way. A quarter turn also slides onto the nearest free grid line, if there is one. */
export function turn(state: TankState, tank: Tank, dir: Direction): void {
  const from = tank.dir;
  tank.dir = dir;
  if (isVertical(from) === isVertical(dir)) return;

  const axis = isVertical(from) ? "y" : "x";
  const past = tank[axis] % CELL;
  if (past === 0) return;

  // Exactly between two lines, going on feels better than being pulled back.
  const onward = past * 2 === CELL ? stepX(from) + stepY(from) > 0 : past * 2 > CELL;
  const nearer = onward ? CELL - past : -past;
  const farther = onward ? -past : CELL - past;
  if (!shiftBy(state, tank, axis, nearer) && Math.abs(farther) <= (state.rules.longestSlide ?? CELL))
    shiftBy(state, tank, axis, farther);
}

function shiftBy(state: TankState, tank: Tank, axis: "x" | "y", distance: number): boolean {
  const free = isFree(
    state,
    tank.x + (axis === "x" ? distance : 0),
    tank.y + (axis === "y" ? distance : 0),
    tank,
  );
  if (free) tank[axis] += distance;
  return free;
}
