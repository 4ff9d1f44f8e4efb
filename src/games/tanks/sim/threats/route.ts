// How a threat finds its way. A place is the index of a tank's top-left cell.
import { type Direction, DIRECTIONS, isVertical, stepX, stepY } from "../direction.ts";
import { CELL, Cell, cellAt, cellOf, GRID, isBaseWall, TANK } from "../field.ts";
import { enemySpeedOf } from "../kinds.ts";
import { drive, stopsOf } from "../movement/driving.ts";
import { placeUnder } from "../movement/regions.ts";
import type { Tank, TankState } from "../state.ts";

/** The places at which a route may end, each with what it costs to stop there. */
export type Goals = Map<number, number>;

/** How long a threat that is stuck roams before it tries again. */
export const DETOUR_TICKS = 40;

const COST_STEP = 2;
/** Less than land, so that a hovercraft takes to the water. */
const COST_WATER_STEP = 1;
const COST_BRICK_STEP = 7;
/** Of each place that a tank is on. An enemy will soon have moved on, but a player may stay. */
const COST_OF_TANK = { enemy: 6, player: 30 };
const NEVER = 1 << 14;

// Scratch space for one search, by place.
const costs = new Int16Array(GRID * GRID);
const crowding = new Int16Array(GRID * GRID);
const firstDirs = new Array<Direction>(GRID * GRID).fill("up");

/**
 * One tick on the way to the cheapest goal. The way is found again at each place on the grid.
 * It is `stuck` when there is none, or a tank is in it. At `brick` it stands and faces that.
 */
export function followRoute(
  state: TankState,
  tank: Tank,
  findGoals: () => Goals,
): "moved" | "arrived" | "brick" | "stuck" {
  if (tank.x % CELL === 0 && tank.y % CELL === 0) {
    const step = firstStep(state, tank, findGoals());
    if (!step || step === "arrived") return step ?? "stuck";
    tank.dir = step;
    if (brickAhead(state, tank).length > 0) return "brick";
  }
  return driveToLine(state, tank, enemySpeedOf(state.rules, tank.kind)) ? "moved" : "stuck";
}

/** Drives on, but no further than the next grid line. Returns whether it moved. */
function driveToLine(state: TankState, tank: Tank, speed: number): boolean {
  // A turn beside another tank can leave it between two lanes.
  if (isVertical(tank.dir) && tank.x % CELL !== 0) tank.dir = "left";
  else if (!isVertical(tank.dir) && tank.x % CELL === 0 && tank.y % CELL !== 0) tank.dir = "up";
  const { x, y, dir } = tank;
  const past = (isVertical(dir) ? y : x) % CELL;
  return drive(state, tank, speed, stepX(dir) + stepY(dir) > 0 ? CELL - past : past || CELL) > 0;
}

/** The two cells at the front of a tank that has its corner in this cell. */
export function frontOf(column: number, row: number, dir: Direction): [number, number][] {
  return [
    [column + (dir === "right" ? 1 : 0), row + (dir === "down" ? 1 : 0)],
    [column + (dir === "left" ? 0 : 1), row + (dir === "up" ? 0 : 1)],
  ];
}

/** The brick that a tank on the grid has to clear before its next step. */
export function brickAhead({ cells }: TankState, { x, y, dir }: Tank): [number, number][] {
  return frontOf(cellOf(x) + stepX(dir), cellOf(y) + stepY(dir), dir).filter(
    ([column, row]) => cellAt(cells, column, row) === Cell.brick,
  );
}

/**
 * The first step of the cheapest way to a goal, through brick if need be, but never through the base's wall.
 * It is Dijkstra's search, with a list of places for each cost.
 */
function firstStep(state: TankState, tank: Tank, goals: Goals): Direction | "arrived" | undefined {
  if (goals.size === 0) return undefined;
  const start = placeUnder(tank);
  const stops = stopsOf(tank);
  // Ties go to driving straight on.
  const dirs = [tank.dir, ...DIRECTIONS.filter((dir) => dir !== tank.dir)];
  const costOfCell = (column: number, row: number): number => {
    const cell = cellAt(state.cells, column, row);
    if (cell === Cell.brick) return isBaseWall(column, row) ? NEVER : COST_BRICK_STEP;
    return stops(cell) ? NEVER : cell === Cell.water ? COST_WATER_STEP : COST_STEP;
  };
  markOtherTanks(state, tank);
  costs.fill(NEVER)[start] = 0;

  const waiting: (number[] | undefined)[] = [[start]];
  let best = -1;
  let least = NEVER;
  for (let cost = 0; cost < waiting.length && cost < least; cost++) {
    for (const place of waiting[cost] ?? []) {
      if (costs[place] !== cost) continue;
      const total = cost + (goals.get(place) ?? NEVER);
      if (total < least) [best, least] = [place, total];
      for (const dir of dirs) {
        const column = (place % GRID) + stepX(dir);
        const row = Math.floor(place / GRID) + stepY(dir);
        const next = row * GRID + column;
        if (cost >= (costs[next] ?? 0)) continue;
        const step = Math.max(
          costOfCell(column + (dir === "right" ? 1 : 0), row + (dir === "down" ? 1 : 0)),
          costOfCell(column + (dir === "left" ? 0 : 1), row + (dir === "up" ? 0 : 1)),
        );
        const reached = cost + step + (crowding[next] ?? 0);
        if (reached >= (costs[next] ?? 0)) continue;
        costs[next] = reached;
        firstDirs[next] = place === start ? dir : (firstDirs[place] ?? dir);
        (waiting[reached] ??= []).push(next);
      }
    }
  }
  return best === start ? "arrived" : firstDirs[best];
}

function markOtherTanks({ tanks }: TankState, self: Tank): void {
  crowding.fill(0);
  for (const { id, side, x, y } of tanks) {
    if (id === self.id) continue;
    for (let row = Math.max(cellOf(y) - 1, 0); row <= cellOf(y + TANK - 1); row++) {
      const first = row * GRID + Math.max(cellOf(x) - 1, 0);
      crowding.fill(COST_OF_TANK[side], first, row * GRID + cellOf(x + TANK - 1) + 1);
    }
  }
}
