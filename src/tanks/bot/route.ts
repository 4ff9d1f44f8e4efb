import { type Direction, DIRECTIONS, opposite, stepX, stepY } from "../sim/direction.ts";
import { CELL, Cell, cellAt, GRID, stopsTanks } from "../sim/field.ts";
import { type Chart, isAtFront, NEVER } from "./chart.ts";
import { popHeap, pushHeap } from "./heap.ts";
import { type Leg, placeOf, type Pose } from "./pose.ts";
import { isSafeShot } from "./safe-shot.ts";

// Costs are in ticks of driving. Turns take no time, but a price on them keeps the route straight.
const COST_STEP = 10;
const COST_SAND_STEP = 7;
const COST_DIGGING = 4;
const COST_TURN = 4;
const COST_REVERSING = 20;

const PLACES = GRID * GRID;

// Scratch space for one search, by place.
const costs = new Int32Array(PLACES);
const firstDirs = new Array<Direction>(PLACES).fill("up");
const lastDirs = new Array<Direction>(PLACES).fill("up");
const frontier: number[] = [];

/** The start of the cheapest way to a post, the post's own cost included, by Dijkstra's search. */
export function firstLeg(cells: readonly Cell[], chart: Chart, from: Pose): Leg | undefined {
  const start = placeOf(from);
  costs.fill(NEVER);
  costs[start] = 0;
  lastDirs[start] = from.dir;
  frontier.length = 0;

  let cheapestPost = NEVER;
  for (const post of chart.post) if (post < cheapestPost) cheapestPost = post;

  let best: number | undefined;
  let least = NEVER;
  for (let entry: number | undefined = start; entry !== undefined; entry = popHeap(frontier)) {
    const place = entry % PLACES;
    const cost = (entry - place) / PLACES;
    if (cost + cheapestPost >= least) break;
    if (cost !== costs[place]) continue;

    const total = cost + (chart.post[place] ?? NEVER);
    if (total < least) {
      best = place;
      least = total;
    }
    for (const dir of DIRECTIONS) {
      const next = place + stepY(dir) * GRID + stepX(dir);
      if (next < 0 || cost >= (costs[next] ?? 0)) continue;
      const reached =
        cost + stepCost(cells, place, dir) + turnCost(lastDirs[place], dir) + (chart.risk[next] ?? 0);
      if (reached >= (costs[next] ?? 0)) continue;
      costs[next] = reached;
      lastDirs[next] = dir;
      firstDirs[next] = place === start ? dir : (firstDirs[place] ?? dir);
      pushHeap(frontier, reached * PLACES + next);
    }
  }

  if (best === undefined) return undefined;
  return best === start
    ? { action: "stand", dir: chart.facing[best] ?? from.dir }
    : { action: "drive", dir: firstDirs[best] ?? from.dir };
}

function stepCost(cells: readonly Cell[], place: number, dir: Direction): number {
  const column = (place % GRID) + stepX(dir);
  const row = Math.floor(place / GRID) + stepY(dir);
  if (isAtFront(cells, column, row, dir, isImpassable)) return NEVER;
  if (isAtFront(cells, column, row, dir, stopsTanks)) {
    return isSafeShot(cells, column * CELL, row * CELL, dir) ? COST_STEP + COST_DIGGING : NEVER;
  }
  return cellAt(cells, column + 1, row + 1) === Cell.sand ? COST_SAND_STEP : COST_STEP;
}

function isImpassable(cell: Cell): boolean {
  return cell !== Cell.brick && stopsTanks(cell);
}

function turnCost(from: Direction | undefined, to: Direction): number {
  return from === to ? 0 : from === opposite(to) ? COST_REVERSING : COST_TURN;
}
