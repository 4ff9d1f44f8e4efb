import { type Direction, DIRECTIONS, stepX, stepY } from "../sim/direction.ts";
import { BULLET, CELL, stopsTanks, TANK } from "../sim/field.ts";
import type { Tank, TankState } from "../sim/state.ts";
import { gapToTerrain } from "../sim/sweep.ts";
import { gapAhead, turned } from "./pose.ts";
import { travel, type View } from "./sight.ts";

/** Bullets that are farther off than this can wait. */
const HORIZON_TICKS = 36;
/** Between the centres of a tank and a bullet that touch, and a little to spare. */
const CLEARANCE = (TANK + BULLET) / 2 + 12;

/** Ticks until a known bullet hits the tank if it holds `move` for `driveTicks`, or `Infinity`. */
export function ticksToHit(
  state: TankState,
  view: View,
  self: Tank,
  move: Direction | undefined,
  driveTicks = HORIZON_TICKS,
): number {
  const speed = state.rules.playerSpeed;
  const { x, y, dir } = turned(self, move ?? self.dir);
  const room = move ? roomAhead(state, view, self, move, speed * driveTicks) : 0;

  let first = Infinity;
  for (const shot of view.incoming) {
    const lastTick = Math.min(HORIZON_TICKS, Math.ceil(shot.room / shot.speed), first);
    for (let tick = Math.max(self.shieldTicks, 1); tick <= lastTick; tick++) {
      const driven = Math.min(speed * tick, room);
      const flown = travel(shot, tick);
      const across = Math.abs(shot.x + stepX(shot.dir) * flown - (x + CELL + stepX(dir) * driven));
      const down = Math.abs(shot.y + stepY(shot.dir) * flown - (y + CELL + stepY(dir) * driven));
      if (across < CLEARANCE && down < CLEARANCE) {
        first = tick;
        break;
      }
      // No tank can catch up with a bullet that is out of this reach.
      if (across + down > (shot.speed + speed) * (lastTick - tick) + 2 * CLEARANCE) break;
    }
  }
  return first;
}

/** The move that escapes, or failing that puts off the hit longest. Ties go to standing, then to driving on. */
export function sidestep(state: TankState, view: View, self: Tank): Direction | undefined {
  let best: Direction | undefined;
  let longest = ticksToHit(state, view, self, undefined);
  for (const dir of [self.dir, ...DIRECTIONS]) {
    const ticks = ticksToHit(state, view, self, dir);
    if (ticks > longest) {
      best = dir;
      longest = ticks;
    }
  }
  return best;
}

function roomAhead(state: TankState, view: View, self: Tank, dir: Direction, reach: number): number {
  const pose = turned(self, dir);
  let room = Math.min(reach, gapToTerrain(state.cells, stopsTanks, pose.x, pose.y, TANK, dir, reach));
  for (const foe of view.foes) room = Math.min(room, gapAhead(pose, foe, TANK));
  for (const tank of state.tanks) {
    if (tank.side === "player") room = Math.min(room, gapAhead(pose, tank, TANK));
  }
  return room;
}
