import { MUZZLE } from "../combat/firing.ts";
import { gapToWall } from "../combat/walls.ts";
import { type Direction, DIRECTIONS, opposite, stepX, stepY } from "../direction.ts";
import { BULLET, CELL, Cell, cellAt, cellOf, GRID, isBaseWall, type Point, stopsBullets } from "../field.ts";
import { gapToTerrain } from "../movement/sweep.ts";
import type { TankState } from "../state.ts";
import { playerTanksOf } from "./phases.ts";
import { frontOf, type Goals } from "./route.ts";

/** In cells, from corner to corner. */
export interface Range {
  readonly least: number;
  readonly best: number;
  readonly longest: number;
}

type Pose = Point & { readonly dir: Direction };

const COST_PER_BRICK = 10;
/** It comes nearer than it likes only to a player who hides in a corner. */
const COST_TOO_NEAR = 60;
const COST_FACING_A_GUN = 8;

/** How far a shot would fly from the muzzle before it met a wall. */
export function lineLength(state: TankState, { x, y, dir }: Pose): number {
  return gapToWall(state, x + CELL + stepX(dir) * MUZZLE, y + CELL + stepY(dir) * MUZZLE, dir, GRID * CELL);
}

/** Whether a shot that missed would ruin the base. A player must never lose by getting out of the way. */
export function endsOnBase({ cells }: TankState, { x, y, dir }: Pose): boolean {
  const gapTo = (stops: (cell: Cell) => boolean): number =>
    gapToTerrain(cells, stops, x + CELL - BULLET / 2, y + CELL - BULLET / 2, BULLET, dir, GRID * CELL);
  return gapTo((cell) => cell === Cell.base) === gapTo(stopsBullets);
}

/** The places in line with a player, with at most brick between. It writes the way to face from each in `aims`. */
export function firingPlaces(state: TankState, range: Range, aims: Map<number, Direction>): Goals {
  const goals: Goals = new Map();
  for (const player of playerTanksOf(state)) {
    const [playerColumn, playerRow] = [cellOf(player.x + CELL / 2), cellOf(player.y + CELL / 2)];
    for (const side of DIRECTIONS) {
      const dir = opposite(side);
      if (endsOnBase(state, { x: playerColumn * CELL, y: playerRow * CELL, dir })) continue;
      let cost = side === player.dir ? COST_FACING_A_GUN : 0;
      for (let away = 1; away <= range.longest; away++) {
        const [column, row] = [playerColumn + stepX(side) * away, playerRow + stepY(side) * away];
        const walls = frontOf(column, row, side).filter((at) => stopsBullets(cellAt(state.cells, ...at)));
        if (walls.some((at) => isBaseWall(...at) || cellAt(state.cells, ...at) !== Cell.brick)) break;
        if (walls.length > 0) cost += COST_PER_BRICK;
        const place = row * GRID + column;
        const total = cost + Math.abs(away - range.best) + (away < range.least ? COST_TOO_NEAR : 0);
        if (away === 1 || total >= (goals.get(place) ?? Infinity)) continue;
        goals.set(place, total);
        aims.set(place, dir);
      }
    }
  }
  return goals;
}
