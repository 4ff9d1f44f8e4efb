// Makes a fair arena of any stage. A place is the index of a tank's top-left cell.
import { BASE, CELL, Cell, GRID, indexOf, indicesOf, PLAYER_ENTRIES, stopsTanks } from "../field.ts";
import { regionOf } from "../movement/regions.ts";
import { teamEntryOf, turnedIndex, WALLS } from "./teams.ts";

const HALF = (GRID * GRID) / 2;
const CORNERS = [0, 1, GRID, GRID + 1];
const HOME = teamEntryOf(0);
/** Where a tank stands against the base, once the wall is gone. */
const AT_THE_BASE = [-2, 2, -2 * GRID].map((offset) => indexOf(BASE) + offset);
/** Power-ups lie near these, which are in front of a team's own ground. */
const WANTED_SPOTS = [13, 17].flatMap((row) => [1, 7, 12, 17, 23].map((column) => ({ column, row })));

/** The lower half, twice. Steel or water that would cut a tank off from another or from a base gives way. */
export function arenaOf(terrain: readonly Cell[]): Cell[] {
  const lower = [...terrain];
  for (const index of PLAYER_ENTRIES.flatMap(indicesOf))
    if (stopsTanks(lower[index] ?? Cell.empty)) lower[index] = Cell.empty;
  for (const index of indicesOf(BASE)) lower[index] = Cell.base;
  const cells = lower.map((cell, index) => (index < HALF ? (lower[turnedIndex(index)] ?? cell) : cell));

  for (const seat of [2, 1]) openWay(cells, [indexOf(teamEntryOf(seat))], []);
  openWay(cells, AT_THE_BASE, WALLS[0]);
  return cells;
}

/** In the lower half: the open places that a tank can reach, nearest to those wanted. */
export function spotsOf(cells: readonly Cell[]): number[] {
  const reachable = [...regionOf(cells, { x: HOME.column * CELL, y: HOME.row * CELL })].filter(
    (place) => place >= HALF,
  );
  const spots = WANTED_SPOTS.map(({ column, row }) => {
    const costOf = (place: number): number =>
      Math.abs((place % GRID) - column) +
      Math.abs(Math.floor(place / GRID) - row) +
      2 * CORNERS.filter((corner) => cells[place + corner] === Cell.brick).length;
    return reachable.reduce((best, place) => (costOf(place) < costOf(best) ? place : best));
  });
  return [...new Set(spots)];
}

/** Opens the way from home to any of `goals` that changes least. Cells that will `crumble` are in nobody's way. */
function openWay(cells: Cell[], goals: readonly number[], crumble: readonly number[]): void {
  const blocks = (index: number): boolean =>
    (cells[index] === Cell.steel || cells[index] === Cell.water) && !crumble.includes(index);
  const fits = (place: number): boolean =>
    place >= 0 &&
    place < GRID * (GRID - 1) &&
    place % GRID < GRID - 1 &&
    CORNERS.every((corner) => cells[place + corner] !== Cell.base);

  // Places wait in lists by how many blocked cells lie on the way to them.
  const start = indexOf(HOME);
  const cameFrom = new Map([[start, -1]]);
  const waiting: number[][] = [[start]];
  for (let cost = 0; cost < waiting.length; cost++) {
    for (const place of waiting[cost] ?? []) {
      if (goals.includes(place)) {
        for (let at = place; at >= 0; at = cameFrom.get(at) ?? -1)
          for (const index of CORNERS.map((corner) => at + corner).filter(blocks))
            cells[index] = cells[turnedIndex(index)] = cells[index] === Cell.steel ? Cell.brick : Cell.empty;
        return;
      }
      for (const next of [place - GRID, place - 1, place + 1, place + GRID]) {
        if (cameFrom.has(next) || !fits(next)) continue;
        cameFrom.set(next, place);
        (waiting[cost + CORNERS.filter((corner) => blocks(next + corner)).length] ??= []).push(next);
      }
    }
  }
}
