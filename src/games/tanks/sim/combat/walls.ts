// Terrain as a bullet meets it: in pieces, four to a cell.
import { type Direction, isVertical, stepX, stepY } from "../direction.ts";
import type { Obstacle, TankEvent } from "../events.ts";
import { BULLET, CELL, Cell, cellAt, GRID, isInside, stopsBullets, WHOLE_BRICK } from "../field.ts";
import type { Bullet, TankState } from "../state.ts";
import { gapToMasked, gapToTerrain, maskOf } from "../movement/sweep.ts";

const PIECE = CELL / 2;
const STOPS_BULLETS = maskOf(stopsBullets);

/** A piece by its column and row, of which there are twice as many as of cells. */
type Piece = readonly [x: number, y: number];

function pieceOf(units: number): number {
  return Math.floor(units / PIECE);
}

function isSolid({ cells, pieces, rules }: TankState, x: number, y: number): boolean {
  const cell = cellAt(cells, x >> 1, y >> 1);
  if (cell === Cell.brick) return ((pieces[indexOf(x, y)] ?? 0) & (1 << ((x & 1) + 2 * (y & 1)))) !== 0;
  return cell === Cell.ruin ? rules.ruinStopsBullets : stopsBullets(cell);
}

function indexOf(x: number, y: number): number {
  return (y >> 1) * GRID + (x >> 1);
}

/** Whether a bullet comes near no wall in this tick, as it mostly does not. */
export function isClearAhead({ cells }: TankState, { x, y, dir, speed }: Bullet): boolean {
  return gapToMasked(cells, STOPS_BULLETS, x - BULLET / 2, y - BULLET / 2, BULLET, dir, speed) > speed;
}

/** How far a bullet with its centre here flies before terrain stops it, or `Infinity` beyond `reach`. */
export function gapToWall(state: TankState, x: number, y: number, dir: Direction, reach: number): number {
  const { quarterBricks, ruinStopsBullets } = state.rules;
  // Checking whole cells takes half as many steps.
  if (!quarterBricks && ruinStopsBullets)
    return gapToTerrain(state.cells, stopsBullets, x - BULLET / 2, y - BULLET / 2, BULLET, dir, reach);

  const vertical = isVertical(dir);
  const sign = stepX(dir) + stepY(dir);
  const across = vertical ? x : y;
  const front = (vertical ? y : x) + (sign * BULLET) / 2;
  for (let line = pieceOf(sign > 0 ? front : front - 1); ; line += sign) {
    const gap = sign > 0 ? line * PIECE - front : front - (line + 1) * PIECE;
    if (gap > reach) return Infinity;
    for (let lane = pieceOf(across - BULLET / 2); lane <= pieceOf(across + BULLET / 2 - 1); lane++) {
      if (vertical ? isSolid(state, lane, line) : isSolid(state, line, lane)) return Math.max(gap, 0);
    }
  }
}

/** The solid pieces that a bullet's front touches, one for each cell of the field. */
export function struckPieces(state: TankState, { x, y, dir }: Bullet): Piece[] {
  const vertical = isVertical(dir);
  const sign = stepX(dir) + stepY(dir);
  const line = pieceOf((vertical ? y : x) + (sign > 0 ? BULLET / 2 : -BULLET / 2 - 1));
  const across = vertical ? x : y;
  const struck: Piece[] = [];
  for (let lane = pieceOf(across - BULLET / 2); lane <= pieceOf(across + BULLET / 2 - 1); lane++) {
    const column = vertical ? lane : line;
    const row = vertical ? line : lane;
    if (!isInside(column >> 1, row >> 1) || !isSolid(state, column, row)) continue;
    if (!struck[0] || indexOf(...struck[0]) !== indexOf(column, row)) struck.push([column, row]);
  }
  return struck;
}

/** A bullet that touches two kinds of terrain is reported as ending on the first of these. */
const TERRAIN_OBSTACLES = ["base", "brick", "steel", "ruin"] as const;

export function obstacleOf({ cells }: TankState, struck: readonly Piece[]): Obstacle {
  const met = struck.map((piece) => cells[indexOf(...piece)]);
  return TERRAIN_OBSTACLES.find((name) => met.includes(Cell[name])) ?? "edge";
}

/** Takes out what a bullet destroys of the cell in which it struck this piece. */
export function breakWall(state: TankState, piece: Piece, bullet: Bullet, events: TankEvent[]): void {
  const { cells, pieces, rules, tick } = state;
  const { dir, breaksSteel } = bullet;
  const [x, y] = piece;
  const index = indexOf(x, y);
  const isBrick = cells[index] === Cell.brick;
  if (!isBrick && !(breaksSteel && cells[index] === Cell.steel)) return;

  // The struck piece, and the one beside it at the same depth.
  const layer = isVertical(dir) ? 0b0011 << (2 * (y & 1)) : 0b0101 << (x & 1);
  const left = rules.quarterBricks && !breaksSteel ? (pieces[index] ?? 0) & ~layer : 0;
  if (left === 0) cells[index] = Cell.empty;
  pieces[index] = left || WHOLE_BRICK;
  events.push({
    type: isBrick ? "brickBroken" : "steelBroken",
    tick,
    dir,
    x: (x >> 1) + 0.5,
    y: (y >> 1) + 0.5,
  });
}
