// The mortar has no gun that fires straight. It stops, and lobs two shells at a player who is not too near.
import { roam } from "../control/roaming.ts";
import { stepX, stepY } from "../direction.ts";
import type { TankEvent } from "../events.ts";
import { CELL, GRID, type Point } from "../field.ts";
import type { Tank, TankState } from "../state.ts";
import { lobShell } from "./hazards.ts";
import { centreOf, countDown, enter, isWithin, nearestOf, playerTanksOf, prepare, rest } from "./phases.ts";

const REST_TICKS = 130;
const SET_UP_TICKS = 30;
const RECOVER_TICKS = 90;
/** The second shell leaves with this much of the recovery left. */
const SECOND_SHELL_TICKS = 50;
const LEAST_RANGE = 5 * CELL;
/** The second shell is aimed this far ahead of a tank that drives. */
const LEAD = 5 * CELL;

export function runMortar(state: TankState, mortar: Tank, events: TankEvent[]): void {
  const isDue = countDown(mortar);
  switch (mortar.phase) {
    case "prepare":
      if (!isDue) break;
      shell(state, mortar, 0, events);
      enter(mortar, "recover", RECOVER_TICKS);
      break;
    case "recover":
      if (mortar.phaseTicks === SECOND_SHELL_TICKS) shell(state, mortar, LEAD, events);
      if (isDue) rest(state, mortar, REST_TICKS);
      break;
    case "roam":
      if (isDue && targetOf(state, mortar)) prepare(state, mortar, SET_UP_TICKS, events);
      else roam(state, mortar);
      break;
    default:
      rest(state, mortar, REST_TICKS);
  }
}

function targetOf(state: TankState, mortar: Tank): Tank | undefined {
  const inRange = playerTanksOf(state).filter((tank) => !isWithin(LEAST_RANGE, tank, mortar));
  return nearestOf(inRange, mortar);
}

function shell(state: TankState, mortar: Tank, lead: number, events: TankEvent[]): void {
  const target = targetOf(state, mortar);
  if (target) lobShell(state, centreOf(mortar), spotAhead(target, target.moving ? lead : 0), events);
}

function spotAhead(tank: Tank, lead: number): Point {
  const { x, y } = centreOf(tank);
  const onField = (units: number): number => Math.min(Math.max(units, CELL), (GRID - 1) * CELL);
  return { x: onField(x + stepX(tank.dir) * lead), y: onField(y + stepY(tank.dir) * lead) };
}
