import { coversSquare } from "../sim/bosses/boss.ts";
import { type Direction, DIRECTIONS, stepX, stepY } from "../sim/direction.ts";
import { CELL, Cell, GRID, type Point, TANK } from "../sim/field.ts";
import { stopsOf } from "../sim/movement/driving.ts";
import type { Tank, TankState } from "../sim/state.ts";
import { isAtFront } from "./cost-map.ts";
import { popHeap, pushHeap } from "./heap.ts";
import type { Perception } from "./perception.ts";
import { type Leg, ontoGrid, placeOf, turned } from "./pose.ts";
import { isSafeShot } from "./safe-shot.ts";
import { ticksToStrike } from "./bosses/seen-boss.ts";
import { ticksToHarm } from "./threats.ts";

const PLACES = GRID * GRID;
const DIGGING_TICKS = 12;
/** With more of its shield left than this, it stays and shoots. */
const SAFE_SHIELD_TICKS = 70;

/** What to do instead of `wanted`, if that would leave the tank on marked ground or a mine. */
export function evade(state: TankState, perception: Perception, self: Tank, wanted: Leg): Leg | undefined {
  const { boss, threats } = perception;
  if ((!boss?.hazards.length && !threats) || self.shieldTicks > SAFE_SHIELD_TICKS) return undefined;
  if (ticksLeftAt(perception, self) < Infinity) return wayOut(state, perception, self);

  const { x, y, dir } = turned(self, wanted.dir);
  const reach = wanted.action === "drive" || dir !== self.dir ? 2 * state.rules.playerSpeed : 0;
  const next = { x: x + stepX(dir) * reach, y: y + stepY(dir) * reach };
  return ticksLeftAt(perception, next) < Infinity ? { action: "stand", dir: self.dir } : undefined;
}

/** Towards the nearest unmarked place that can be reached in time, or else the one that is struck last. */
function wayOut(state: TankState, perception: Perception, self: Tank): Leg {
  const { enemies, boss } = perception;
  const stepTicks = Math.ceil(CELL / state.rules.playerSpeed);
  const others = [...enemies, ...state.tanks.filter((tank) => tank.side === "player" && tank !== self)];
  const isTaken = ({ x, y }: Point): boolean =>
    (boss !== undefined && coversSquare(boss, x, y, TANK)) ||
    others.some((other) => Math.abs(other.x - x) < TANK && Math.abs(other.y - y) < TANK);
  const stops = stopsOf(self);
  const isImpassable = (cell: Cell): boolean => cell !== Cell.brick && stops(cell);

  const start = placeOf(self);
  const firstDirs = new Map<number, Direction | undefined>([[start, undefined]]);
  const frontier: number[] = [];
  let [best, latest] = [start, -Infinity];
  for (let entry: number | undefined = start; entry !== undefined; entry = popHeap(frontier)) {
    const place = entry % PLACES;
    const ticks = (entry - place) / PLACES;
    const strike = ticksLeftAt(perception, cornerOf(place));
    if (strike > latest) [best, latest] = [place, strike];
    if (strike === Infinity) break;
    if (place !== start && strike < ticks + stepTicks / 2) continue;

    // Driving on comes first, so that it keeps to one of two equal ways.
    for (const dir of [self.dir, ...DIRECTIONS]) {
      const [column, row] = [(place % GRID) + stepX(dir), Math.floor(place / GRID) + stepY(dir)];
      const next = row * GRID + column;
      if (firstDirs.has(next) || isAtFront(state.cells, column, row, dir, isImpassable)) continue;
      const digs = isAtFront(state.cells, column, row, dir, stops);
      if (isTaken(cornerOf(next)) || (digs && !isSafeShot(state, column * CELL, row * CELL, dir))) continue;
      firstDirs.set(next, firstDirs.get(place) ?? dir);
      const turnTicks = place === start && dir !== self.dir ? 2 : 0;
      pushHeap(frontier, (ticks + stepTicks + turnTicks + (digs ? DIGGING_TICKS : 0)) * PLACES + next);
    }
  }
  const dir = firstDirs.get(best);
  if (dir) return { action: "drive", dir };
  const isSettled = ticksLeftAt(perception, self) >= latest;
  return (isSettled ? undefined : ontoGrid(self)) ?? { action: "stand", dir: self.dir };
}

function ticksLeftAt({ boss, threats }: Perception, corner: Point): number {
  return Math.min(
    boss ? ticksToStrike(boss, corner) : Infinity,
    threats ? ticksToHarm(threats, corner) : Infinity,
  );
}

function cornerOf(place: number): Point {
  return { x: (place % GRID) * CELL, y: Math.floor(place / GRID) * CELL };
}
