// How long it takes to get somewhere, in ticks, from every place. A place is the index of a tank's top-left cell.
import { popHeap, pushHeap } from "../../bot/heap.ts";
import { type Direction, DIRECTIONS, isVertical, opposite, stepX, stepY } from "../../sim/direction.ts";
import { Cell, GRID } from "../../sim/field.ts";
import type { TankState } from "../../sim/state.ts";
import { type Team, WALLS } from "../../sim/versus/teams.ts";

export const NEVER = 30_000;
const PLACES = GRID * GRID;
const LAST = GRID - 2;
const STEP_TICKS = 10;
const SHOT_TICKS = 18;
/** A bullet's flight over one cell. */
const FLIGHT_TICKS = 4;
const OWN_WALL_TICKS = 600;
const DIGGING_STEPS = 4;

/** Each team tries them in its own order, so that a tie sends both the same way round. */
const ORDERS = [DIRECTIONS, DIRECTIONS.map(opposite)] as const;

export interface Route {
  readonly ticks: Int16Array;
  /** For each place on which the route ends with a shot: 1 more than its direction's index. */
  readonly aims: Uint8Array;
  /** The time that it takes to shoot through each cell. */
  readonly digging: Int16Array;
  /** Added for entering each place. */
  readonly tolls: Uint8Array;
}

export function createRoute(tolls = new Uint8Array(PLACES)): Route {
  return {
    ticks: new Int16Array(PLACES),
    aims: new Uint8Array(PLACES),
    digging: new Int16Array(PLACES),
    tolls,
  };
}

/** Starts a route afresh for a tank of this team, which digs through its own wall only if it must. */
export function survey(
  route: Route,
  { cells, rules }: TankState,
  team: Team,
  breaksSteel: boolean,
  floats = false,
): void {
  const brick = rules.quarterBricks && !breaksSteel ? 2 * SHOT_TICKS : SHOT_TICKS;
  for (let index = 0; index < PLACES; index++) {
    const cell = cells[index];
    const isOpen =
      cell === Cell.empty || cell === Cell.sand || cell === Cell.grass || (floats && cell === Cell.water);
    route.digging[index] = isOpen
      ? 0
      : cell === Cell.brick || (breaksSteel && cell === Cell.steel)
        ? brick
        : NEVER;
  }
  for (const index of WALLS[team]) if (route.digging[index] === brick) route.digging[index] = OWN_WALL_TICKS;
  route.ticks.fill(NEVER);
  route.aims.fill(0);
}

/** Ends the route at each place from which a shot hits what stands on `target`. `patience` is the most digging. */
export function addLanes(route: Route, cells: readonly Cell[], target: number, patience: number): void {
  const { ticks, aims, digging } = route;
  const wallAt = (index: number): number => (cells[index] === Cell.water ? 0 : (digging[index] ?? NEVER));
  for (const dir of DIRECTIONS) {
    const [east, south] = [-stepX(dir), -stepY(dir)];
    for (let aside = -1; aside <= 1; aside++) {
      let column = (target % GRID) + 2 * east + (isVertical(dir) ? aside : 0);
      let row = Math.floor(target / GRID) + 2 * south + (isVertical(dir) ? 0 : aside);
      let dug = 0;
      for (let range = 0; isPlace(column, row) && dug <= patience; range++, column += east, row += south) {
        const place = row * GRID + column;
        // From far off, each shot must land before the next can follow.
        const cost = dug + ((dug * range) >> 4) + range * FLIGHT_TICKS;
        if (cost < (ticks[place] ?? 0) && canStand(digging, place))
          [ticks[place], aims[place]] = [cost, DIRECTIONS.indexOf(dir) + 1];
        const front = frontOf(place, dir);
        dug += Math.max(wallAt(front), wallAt(front + (isVertical(dir) ? 1 : GRID)));
      }
    }
  }
}

/** Spreads the times out from the route's ends. With `until`, it stops a little past that place. */
export function spread(route: Route, until = -1): void {
  const { ticks, aims } = route;
  const heap: number[] = [];
  for (let place = 0; place < PLACES; place++) {
    const time = ticks[place] ?? NEVER;
    if (time < NEVER) pushHeap(heap, time * 1024 + place);
  }
  let limit = NEVER;
  for (let entry = popHeap(heap); entry !== undefined && entry >> 10 < limit; entry = popHeap(heap)) {
    const [place, time] = [entry & 1023, entry >> 10];
    if (time !== ticks[place]) continue;
    if (place === until) limit = time + 3 * STEP_TICKS;
    for (const dir of DIRECTIONS) {
      const from = neighbourOf(place, opposite(dir));
      if (from < 0) continue;
      const total = time + entering(route, place, dir);
      if (total >= (ticks[from] ?? 0) || !canStand(route.digging, from)) continue;
      ticks[from] = total;
      aims[from] = 0;
      pushHeap(heap, total * 1024 + from);
    }
  }
}

export function aimAt({ aims }: Route, place: number): Direction | undefined {
  return DIRECTIONS[(aims[place] ?? 0) - 1];
}

/** The way on from a place, straight ahead if that is as good. There is none at the route's end. */
export function wayOn(route: Route, place: number, facing: Direction, team: Team): Direction | undefined {
  let best: Direction | undefined;
  let least = route.aims[place] || route.ticks[place] === 0 ? 0 : NEVER;
  for (const dir of ORDERS[team]) {
    const next = neighbourOf(place, dir);
    if (next < 0) continue;
    const time = (route.ticks[next] ?? NEVER) + entering(route, next, dir) + Number(dir !== facing);
    if (time < least) [best, least] = [dir, time];
  }
  return best;
}

/** Whether the route goes straight on into a wall within a few steps. */
export function digsAhead(route: Route, from: number, dir: Direction, team: Team): boolean {
  for (
    let place = from, steps = 0;
    steps < DIGGING_STEPS && wayOn(route, place, dir, team) === dir;
    steps++
  ) {
    place = neighbourOf(place, dir);
    if (wallOf(route, place, dir) > 0) return true;
  }
  return false;
}

/** -1 beyond the edge. */
export function neighbourOf(place: number, dir: Direction): number {
  const column = (place % GRID) + stepX(dir);
  const row = Math.floor(place / GRID) + stepY(dir);
  return isPlace(column, row) ? row * GRID + column : -1;
}

function entering(route: Route, place: number, dir: Direction): number {
  return STEP_TICKS + wallOf(route, place, dir) + (route.tolls[place] ?? 0);
}

function wallOf({ digging }: Route, place: number, dir: Direction): number {
  const front = frontOf(place, dir);
  return Math.max(digging[front] ?? NEVER, digging[front + (isVertical(dir) ? 1 : GRID)] ?? NEVER);
}

/** The first of the two cells at the front of a tank. */
function frontOf(place: number, dir: Direction): number {
  return place + (dir === "down" ? GRID : dir === "right" ? 1 : 0);
}

function canStand(digging: Int16Array, place: number): boolean {
  return (
    digging[place] !== NEVER &&
    digging[place + 1] !== NEVER &&
    digging[place + GRID] !== NEVER &&
    digging[place + GRID + 1] !== NEVER
  );
}

function isPlace(column: number, row: number): boolean {
  return column >= 0 && column <= LAST && row >= 0 && row <= LAST;
}
