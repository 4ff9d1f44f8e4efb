// The miner makes for the players' half, fights like any enemy, and leaves mines behind it.
import { fireAtWill, roam } from "../control/roaming.ts";
import type { TankEvent } from "../events.ts";
import { BASE, CELL, Cell, cellOf, GRID, indicesOf, type Place, type Point } from "../field.ts";
import { entryIn } from "../seats.ts";
import type { Tank, TankState } from "../state.ts";
import { hazardsOf, layMine } from "./hazards.ts";
import { centreOf, countDown, isTimeToFire, isWithin, playerTanksOf, prepare, rest } from "./phases.ts";
import { followRoute, type Goals } from "./route.ts";

const REST_TICKS = 70;
const LAY_TICKS = 20;
const MOST_MINES = 12;
/** From a mine to another, to a player, and to where players return. */
const SPACING = 3 * CELL;
/** So that no mine's blast reaches the base's wall. */
const SPACING_FROM_BASE = 4 * CELL;
/** Above this row a mine would be in nobody's way. */
const FIRST_ROW = 4;
/** It makes for this row, and roams once it is there. */
const WORKING_ROW = 14;
const WORKING_PLACES: Goals = new Map(
  Array.from({ length: GRID - 1 }, (_, column) => [WORKING_ROW * GRID + column, 0]),
);

export function runMiner(state: TankState, miner: Tank, events: TankEvent[]): void {
  const isDue = countDown(miner);
  if (miner.phase === "prepare") {
    if (!isDue) return;
    const spot = spotUnder(state, miner);
    if (spot) layMine(state, centreOf(spot), events);
    setOff(state, miner);
  } else if (isDue && miner.phase && spotUnder(state, miner)) prepare(state, miner, LAY_TICKS, events);
  else if (isDue) setOff(state, miner);
  else {
    const result = miner.phase === "seek" && followRoute(state, miner, () => WORKING_PLACES);
    if (result === "arrived" || result === "stuck") miner.phase = "roam";
    if (!result) roam(state, miner);
    if (isTimeToFire(state, miner)) fireAtWill(state, miner, events);
  }
}

function setOff(state: TankState, miner: Tank): void {
  rest(state, miner, REST_TICKS);
  if (miner.y < (WORKING_ROW - 3) * CELL) miner.phase = "seek";
}

/** The corner of the place on the grid where a mine may go now. It is never hidden by grass. */
function spotUnder(state: TankState, { x, y }: Tank): Point | undefined {
  const place = { column: cellOf(x + CELL / 2), row: cellOf(y + CELL / 2) };
  const spot = cornerAt(place);
  const mines = hazardsOf(state, "mine");
  const entries = state.players.map((_, seat) => cornerAt(entryIn(state, seat)));
  const isRefused =
    mines.length >= MOST_MINES ||
    place.row < FIRST_ROW ||
    indicesOf(place).some((index) => state.cells[index] === Cell.grass) ||
    isWithin(SPACING_FROM_BASE, spot, cornerAt(BASE)) ||
    mines.some((mine) => isWithin(SPACING, mine, centreOf(spot))) ||
    [...entries, ...playerTanksOf(state)].some((corner) => isWithin(SPACING, corner, spot));
  return isRefused ? undefined : spot;
}

function cornerAt({ column, row }: Place): Point {
  return { x: column * CELL, y: row * CELL };
}
