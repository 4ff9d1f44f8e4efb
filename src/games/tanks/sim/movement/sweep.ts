import { type Direction, isOnward, isVertical } from "../direction.ts";
import { CELL, Cell, cellAt, GRID, TANK } from "../field.ts";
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
  const gap = gapToMasked(cells, maskOf(stops), x, y, size, dir, reach);
  return gap > reach ? Infinity : gap;
}

/** The same for a mask, but with some whole number above `reach` for none, so that every tick works in integers. */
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
  const firstLane = lineOf(across);
  const lastLane = lineOf(across + size - 1);
  const sign = onward ? 1 : -1;
  let line = lineOf(onward ? front : front - 1);
  let gap = (onward ? line * CELL - front : front - (line + 1) * CELL) | 0;
  for (; gap <= reach; gap += CELL, line += sign) {
    for (let lane = firstLane; lane <= lastLane; lane++) {
      const cell = vertical ? cellAt(cells, lane, line) : cellAt(cells, line, lane);
      if ((mask >> cell) & 1) return Math.max(gap, 0);
    }
  }
  return gap;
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
