import { BASE_WALL, CELL, Cell, GRID, hasRuin, TANK, WHOLE_BRICK } from "../field.ts";
import { placesFrom, placeUnder } from "../movement/regions.ts";
import { livingCorners, type Tank, type TankState } from "../state.ts";

export const SHOVEL_TICKS = 1280;
/** At the end the wall changes between brick and steel, as a warning. */
export const SHOVEL_WARNING_TICKS = 192;
const BLINK_TICKS = 16;
/** A tank counts as trapped if new steel would divide the ground that it can reach by more than this. */
const TRAP_RATIO = 4;

export function startShovel(state: TankState): void {
  state.shovelTicks = SHOVEL_TICKS;
  state.wallToBuild = [...BASE_WALL];
  buildWall(state);
}

export function runShovel(state: TankState): void {
  if (state.shovelTicks > 0 && isShovelDue(--state.shovelTicks)) state.wallToBuild = [...BASE_WALL];
  if (state.wallToBuild.length > 0) buildWall(state);
}

/** Whether the wall changes between steel and brick with this many ticks left. */
export function isShovelDue(ticksLeft: number): boolean {
  return ticksLeft <= SHOVEL_WARNING_TICKS && ticksLeft % BLINK_TICKS === 0;
}

export function isShovelSteel(ticksLeft: number): boolean {
  return ticksLeft > SHOVEL_WARNING_TICKS || Math.ceil(ticksLeft / BLINK_TICKS) % 2 === 1;
}

/** Builds each cell that is due, unless a tank stands on it or needs it as its way out. */
function buildWall(state: TankState): void {
  const { cells, pieces, tanks, shovelTicks } = state;
  if (hasRuin(cells)) {
    state.wallToBuild = [];
    return;
  }
  const isSteel = isShovelSteel(shovelTicks);
  state.wallToBuild = state.wallToBuild.filter((index) => {
    if (tanks.some((tank) => covers(tank, index)) || (isSteel && wouldTrap(state, index))) return true;
    cells[index] = isSteel ? Cell.steel : Cell.brick;
    pieces[index] = WHOLE_BRICK;
    return false;
  });
}

export function covers({ x, y }: Tank, index: number): boolean {
  const left = (index % GRID) * CELL;
  const top = Math.floor(index / GRID) * CELL;
  return x < left + CELL && x + TANK > left && y < top + CELL && y + TANK > top;
}

function wouldTrap(state: TankState, index: number): boolean {
  const { cells, tanks } = state;
  if (cells[index] === Cell.steel) return false;
  const walled = cells.slice();
  walled[index] = Cell.steel;
  // Tanks mostly share one region, which then needs finding only once.
  const roomy: number[][] = [];
  return [...tanks, ...livingCorners(state)].some((tank) => {
    if (roomy.some((region) => region.includes(placeUnder(tank)))) return false;
    const region = placesFrom(walled, tank);
    roomy.push(region);
    const isSmall = region.length * TRAP_RATIO < cells.length;
    return isSmall && region.length * TRAP_RATIO < placesFrom(cells, tank).length;
  });
}
