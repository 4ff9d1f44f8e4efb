import { type Direction, isOnward, isVertical, stepX, stepY } from "../direction.ts";
import { CELL, Cell, cellAt, cellOf, GRID, TANK } from "../field.ts";
import type { Tank } from "../state.ts";

// How far a square can travel before it touches something. Tanks and bullets both ask before they
// move, so nothing ever has to be pushed apart. `x` and `y` are the square's top-left corner.

const KINDS_OF_CELL = Object.values(Cell);

/** The kinds of cell for which `stops` holds, with a bit for each. */
export function maskOf(stops: (cell: Cell) => boolean): number {
  let mask = 0;
  for (const cell of KINDS_OF_CELL) if (stops(cell)) mask |= 1 << cell;
  return mask;
}

/** The distance to the first cell ahead that `stops` the square, or `Infinity` if none is within `reach`. */
export function gapToTerrain(
  cells: readonly Cell[],
  stops: (cell: Cell) => boolean,
  x: number,
  y: number,
  size: number,
  dir: Direction,
  reach: number,
): number {
  const vertical = isVertical(dir);
  const sign = stepX(dir) + stepY(dir);
  const across = vertical ? x : y;
  const front = (vertical ? y : x) + (sign > 0 ? size : 0);
  const firstLane = cellOf(across);
  const lastLane = cellOf(across + size - 1);

  for (let line = cellOf(sign > 0 ? front : front - 1); ; line += sign) {
    const gap = sign > 0 ? line * CELL - front : front - (line + 1) * CELL;
    if (gap > reach) return Infinity;
    for (let lane = firstLane; lane <= lastLane; lane++) {
      if (stops(vertical ? cellAt(cells, lane, line) : cellAt(cells, line, lane))) return Math.max(gap, 0);
    }
  }
}

/**
 * The same for every tick's own use: a square on the field, and some number above `reach` for none. Bots ask with
 * fractions and infinities, and V8 would then slow a shared function down for all.
 */
export function gapToMasked(
  cells: readonly Cell[],
  mask: number,
  x: number,
  y: number,
  size: number,
  dir: Direction,
  reach: number,
): number {
  const vertical = isVertical(dir);
  const onward = isOnward(dir);
  const across = vertical ? x : y;
  const front = (vertical ? y : x) + (onward ? size : 0);
  const lineStride = vertical ? GRID : 1;
  const laneStride = vertical ? 1 : GRID;
  const lastLane = lineOf(across + size - 1);

  let line = lineOf(onward ? front : front - 1);
  let gap = (onward ? line * CELL - front : front - (line + 1) * CELL) | 0;
  for (; gap <= reach && line >= 0 && line < GRID; gap += CELL, line += onward ? 1 : -1) {
    for (let lane = lineOf(across); lane <= lastLane; lane++) {
      if ((mask >> (cells[line * lineStride + lane * laneStride] ?? Cell.steel)) & 1) return Math.max(gap, 0);
    }
  }
  return Math.max(gap, 0);
}

/** `cellOf` in integer division, which rounds towards 0 and so needs a start beyond the edge. */
export function lineOf(units: number): number {
  return (((units + GRID * CELL) / CELL) | 0) - GRID;
}

/** Whether two points are within `range` on both axes. Most pairs are not, and need no closer look. */
export function isNear(across: number, down: number, range: number): boolean {
  const x = across | 0;
  const y = down | 0;
  // Negative only if one of them is, in a single branch.
  return ((range - x) | (range + x) | (range - y) | (range + y)) >= 0;
}

/** The distance to a tank: 0 if they touch or overlap, `Infinity` if it is not in the way. */
export function gapToTank(tank: Tank, x: number, y: number, size: number, dir: Direction): number {
  const vertical = isVertical(dir);
  const aside = vertical ? tank.x - x : tank.y - y;
  if (aside >= size || aside <= -TANK) return Infinity;

  const along = vertical ? tank.y - y : tank.x - x;
  const gap = isOnward(dir) ? along - size : -along - TANK;
  return gap <= -(size + TANK) ? Infinity : Math.max(gap, 0);
}
