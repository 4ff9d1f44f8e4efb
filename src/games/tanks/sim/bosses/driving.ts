import { randomBelow } from "../../../../engine/core/random.ts";
import { destroy } from "../combat/destruction.ts";
import { type Direction, stepX, stepY } from "../direction.ts";
import type { TankEvent } from "../events.ts";
import { CELL, type Point, TANK } from "../field.ts";
import { livingCorners, type TankState } from "../state.ts";
import { centreOf, gapBetween, squareAt } from "./area.ts";
import { BOSS_SIZE, bodyOf, type Boss, phaseOf } from "./boss.ts";
import { flatten, roomInRange, withinRange } from "./ground.ts";
import type { Drive } from "./table.ts";

/** In cells: the farthest that it roams on each axis, and how far above a player it sails. */
const ROAM = 5;
const SAILING_RANGE = 7;

/** The centre of each player who is still in the game. */
export function targetsOf(state: TankState): Point[] {
  return livingCorners(state).map((corner) => centreOf(squareAt(corner, TANK)));
}

/** With several players it goes for each in turn. */
export function targetOf(state: TankState, boss: Boss): Point {
  const targets = targetsOf(state);
  const round = Math.floor(Math.max(boss.moves - 1, 0) / phaseOf(boss).moves.length);
  return targets[round % targets.length] ?? centreOf(bodyOf(boss));
}

export function wayTo(boss: Boss, target: Point): Direction {
  const { x, y } = centreOf(bodyOf(boss));
  const [across, down] = [target.x - x, target.y - y];
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down >= 0 ? "down" : "up";
}

export function goalOf(state: TankState, boss: Boss, drive: Drive): Point {
  const target = targetOf(state, boss);
  const [x, y] = [target.x - BOSS_SIZE / 2, target.y - BOSS_SIZE / 2];
  if (drive === "sail") return withinRange({ x, y: y < boss.y ? boss.y : y - SAILING_RANGE * CELL });
  if (drive === "stalk") {
    const [inColumn, inRow] = [withinRange({ x, y: boss.y }), withinRange({ x: boss.x, y })];
    const rowIsNearer = Math.abs(y - boss.y) < Math.abs(x - boss.x) && Math.abs(inRow.y - y) < TANK;
    return rowIsNearer ? inRow : inColumn;
  }
  const offset = (): number => (randomBelow(state.random, 2 * ROAM + 1) - ROAM) * CELL;
  // Halfway to the middle, so that it does not keep to an edge.
  return withinRange({ x: (boss.x + 11 * CELL) / 2 + offset(), y: (boss.y + 9 * CELL) / 2 + offset() });
}

/** Drives for a tick, and returns whether it got any nearer. Across comes last, so a ship ends side on. */
export function driveToGoal(state: TankState, boss: Boss, events: TankEvent[]): boolean {
  const [across, down] = [boss.goal.x - boss.x, boss.goal.y - boss.y];
  if (across === 0 && down === 0) return false;
  boss.dir = down !== 0 ? (down > 0 ? "down" : "up") : across > 0 ? "right" : "left";
  const reach = Math.min(phaseOf(boss).speed, Math.abs(down || across));
  return advance(state, boss, boss.dir, reach, events) > 0;
}

/** Crushes the terrain and its own side's tanks, stops at a player, and returns the distance covered. */
export function advance(
  state: TankState,
  boss: Boss,
  dir: Direction,
  reach: number,
  events: TankEvent[],
): number {
  const body = bodyOf(boss);
  let room = Math.min(reach, roomInRange(boss, dir));
  for (const tank of state.tanks) {
    const gap = gapBetween(body, dir, squareAt(tank, TANK));
    if (gap >= room) continue;
    if (tank.side === "enemy" && tank.arrivalTicks === 0) destroy(state, tank, -1, events);
    else room = gap;
  }
  boss.x += stepX(dir) * room;
  boss.y += stepY(dir) * room;
  flatten(state, bodyOf(boss), dir, events);
  return room;
}
