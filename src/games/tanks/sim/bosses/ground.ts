// Where a boss may go, and what it does to the terrain.
import { emptyCell } from "../combat/empty-cell.ts";
import type { Direction } from "../direction.ts";
import type { TankEvent } from "../events.ts";
import { CELL, Cell, cellOf, GRID, isBaseWall, isInside, type Point, TANK } from "../field.ts";
import { placeUnder, regionOf } from "../movement/regions.ts";
import { livingCorners, type TankState } from "../state.ts";
import { type Area, grown, overlaps, squareAt } from "./area.ts";
import { BOSS_SIZE, bodyOf, type Boss } from "./boss.ts";

/** The limits of a boss's corner. They leave a lane all round, and keep it well off the base. */
export const RANGE = {
  left: TANK,
  top: TANK,
  right: GRID * CELL - TANK - BOSS_SIZE,
  bottom: 15 * CELL,
};

/** The nearest corner on the grid that a boss may have. */
export function withinRange({ x, y }: Point): Point {
  return {
    x: Math.min(Math.max(onGrid(x), RANGE.left), RANGE.right),
    y: Math.min(Math.max(onGrid(y), RANGE.top), RANGE.bottom),
  };
}

export function onGrid(units: number): number {
  return cellOf(units + CELL / 2) * CELL;
}

export function roomInRange({ x, y }: Point, dir: Direction): number {
  return { up: y - RANGE.top, right: RANGE.right - x, down: RANGE.bottom - y, left: x - RANGE.left }[dir];
}

export function isClearOfTanks({ tanks }: TankState, area: Area): boolean {
  return !tanks.some((tank) => overlaps(area, squareAt(tank, TANK)));
}

export const BRICK: readonly Cell[] = [Cell.brick];
const ALL_THAT_STANDS: readonly Cell[] = [Cell.brick, Cell.steel, Cell.water, Cell.grass];

/** Empties each cell of these terrains that the area touches, but never one of the base's wall. */
export function flatten(
  state: TankState,
  { x, y, width, height }: Area,
  dir: Direction,
  events: TankEvent[],
  terrains = ALL_THAT_STANDS,
): void {
  for (let row = cellOf(y); row * CELL < y + height; row++) {
    for (let column = cellOf(x); column * CELL < x + width; column++) {
      const cell = isInside(column, row) ? state.cells[row * GRID + column] : undefined;
      if (cell !== undefined && terrains.includes(cell) && !isBaseWall(column, row))
        emptyCell(state, row * GRID + column, dir, events);
    }
  }
}

/**
 * Clears a lane all round the boss, and a road to it for each player who is walled off. So on any
 * terrain every side can be reached, and nobody is shut in behind it.
 */
export function clearWayRound(state: TankState, boss: Boss, events: TankEvent[]): void {
  const clearing = grown(bodyOf(boss), TANK);
  flatten(state, clearing, boss.dir, events);
  for (const corner of livingCorners(state)) {
    if (regionOf(state.cells, corner).has(placeUnder(boss))) continue;
    const [x, y] = [cellOf(corner.x) * CELL, cellOf(corner.y) * CELL];
    const [left, top] = [Math.min(x, boss.x), Math.min(y, boss.y)];
    flatten(state, { x, y: top, width: TANK, height: Math.abs(y - boss.y) + TANK }, "down", events);
    flatten(state, { x: left, y: boss.y, width: Math.abs(x - boss.x) + TANK, height: TANK }, "down", events);
  }
}
