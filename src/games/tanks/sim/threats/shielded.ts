// The shielded tank is slow, and its front turns bullets away. It has to stop before it can turn.
import { chance, pick } from "../../../../engine/core/random.ts";
import { fireAtWill } from "../control/roaming.ts";
import { type Direction, DIRECTIONS, stepX, stepY } from "../direction.ts";
import type { TankEvent } from "../events.ts";
import { CELL, Cell, stopsTanks, TANK } from "../field.ts";
import { enemySpeedOf } from "../kinds.ts";
import { drive, turn } from "../movement/driving.ts";
import { gapToTerrain } from "../movement/sweep.ts";
import type { Tank, TankState } from "../state.ts";
import { countDown, enter, isTimeToFire, nearestOf, playerTanksOf } from "./phases.ts";

/** How long it keeps a course, which is the time that there is to get round it. */
const RUN_TICKS = 130;
/** Each tick of being held up counts as this many. */
const BLOCKED_HASTE = 3;
const TURN_TICKS = 40;
/** Of its turns, this many in a hundred are towards the nearest player. The rest get it out of dead ends. */
const PURSUIT_PERCENT = 75;

export function runShielded(state: TankState, tank: Tank, events: TankEvent[]): void {
  const isDue = countDown(tank);
  if (tank.phase === "recover") {
    if (!isDue) return;
    turn(state, tank, nextCourse(state, tank));
    enter(tank, "seek", RUN_TICKS);
  } else if (!tank.phase) enter(tank, "seek", RUN_TICKS);
  else if (isDue) enter(tank, "recover", TURN_TICKS);
  else {
    if (drive(state, tank, enemySpeedOf(state.rules, tank.kind)) === 0)
      enter(tank, "seek", Math.max((tank.phaseTicks ?? 0) - BLOCKED_HASTE + 1, 0));
    if (isTimeToFire(state, tank)) fireAtWill(state, tank, events);
  }
}

/** Brick is no obstacle, since it shoots its way through. */
function nextCourse(state: TankState, tank: Tank): Direction {
  const { x, y } = tank;
  const isFirm = (cell: Cell): boolean => cell !== Cell.brick && stopsTanks(cell);
  const open = DIRECTIONS.filter((dir) => gapToTerrain(state.cells, isFirm, x, y, TANK, dir, CELL) >= CELL);
  const player = nearestOf(playerTanksOf(state), tank);
  if (!player || !chance(state.random, PURSUIT_PERCENT))
    return pick(state.random, open[0] ? open : DIRECTIONS);
  const gain = (dir: Direction): number => (player.x - x) * stepX(dir) + (player.y - y) * stepY(dir);
  return open.sort((one, other) => gain(other) - gain(one))[0] ?? tank.dir;
}
