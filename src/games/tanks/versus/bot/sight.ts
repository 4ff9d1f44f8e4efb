// What the bot knows of its rivals: where they were a moment ago, and where that would have taken them.
import type { Pose } from "../../bot/pose.ts";
import { stepX, stepY } from "../../sim/direction.ts";
import { stopsTanks, TANK } from "../../sim/field.ts";
import { gapToTerrain } from "../../sim/movement/sweep.ts";
import type { Bullet, TankState } from "../../sim/state.ts";
import { type Team, teamOf } from "../../sim/versus/teams.ts";

export interface Rival extends Pose {
  readonly speed: number;
  readonly shieldTicks: number;
}

export interface Sight {
  readonly rivals: readonly Rival[];
  /** The rivals' bullets that it has had time to notice. */
  readonly bullets: readonly Bullet[];
}

/** The result is to be called once a tick. */
export function createSight(team: Team, reactionTicks: number): (state: TankState) => Sight {
  const past: { rivals: Rival[]; nextId: number }[] = [];
  return (state) => {
    const rivals: Rival[] = [];
    for (const { team: theirs, x, y, dir, moving, shieldTicks, arrivalTicks } of state.tanks) {
      const speed = moving ? state.rules.playerSpeed : 0;
      if (theirs !== team) rivals.push({ x, y, dir, speed, shieldTicks: shieldTicks + arrivalTicks });
    }
    const now = { rivals, nextId: state.nextId };
    past.push(now);
    if (past.length > reactionTicks + 1) past.shift();
    const [seen = now] = past;
    return {
      rivals: seen.rivals.map((rival) => rivalAfter(state, rival, past.length - 1)),
      bullets: state.bullets.filter(({ id, seat }) => id < seen.nextId && teamOf(seat) !== team),
    };
  };
}

/** If it drives straight on. */
export function rivalAfter({ cells }: TankState, rival: Rival, ticks: number): Rival {
  const { x, y, dir, speed, shieldTicks } = rival;
  const reach = speed * ticks;
  const distance = reach && Math.min(reach, gapToTerrain(cells, stopsTanks, x, y, TANK, dir, reach));
  return {
    x: x + stepX(dir) * distance,
    y: y + stepY(dir) * distance,
    dir,
    speed: distance < reach ? 0 : speed,
    shieldTicks: shieldTicks - ticks,
  };
}
