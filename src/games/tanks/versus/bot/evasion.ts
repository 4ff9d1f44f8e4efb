// Getting out of a bullet's way, or shooting it down.
import { type Leg, turned } from "../../bot/pose.ts";
import { gapToWall } from "../../sim/combat/walls.ts";
import { clockwise, opposite, stepX, stepY } from "../../sim/direction.ts";
import { BULLET, CELL, TANK } from "../../sim/field.ts";
import { roomAhead } from "../../sim/movement/driving.ts";
import type { Bullet, Tank, TankState } from "../../sim/state.ts";
import type { Sight } from "./sight.ts";
import { meets, muzzleOf } from "./shots.ts";

const HORIZON_TICKS = 30;
const STRIDE_TICKS = 2;
/** Between centres, with a little to spare. */
const HIT = (TANK + BULLET) / 2 + 20;

/** `wanted`, if that is safe. Otherwise the leg that keeps it whole for longest. */
export function evade(state: TankState, sight: Sight, self: Tank, wanted: Leg, canFire: boolean): Leg {
  if (sight.bullets.length === 0 || self.shieldTicks > HORIZON_TICKS) return wanted;
  const bullets = uncancelled(state, sight.bullets);
  const lifeOn = (leg: Leg): number => ticksToHit(state, bullets, self, leg, canFire);
  let best = wanted;
  let longest = lifeOn(wanted);
  const side = clockwise(wanted.dir);
  for (const action of ["stand", "drive"] as const) {
    for (const dir of [wanted.dir, side, opposite(side), opposite(wanted.dir)]) {
      if (longest === Infinity) return best;
      const life = lifeOn({ action, dir });
      if (life > longest) [best, longest] = [{ action, dir }, life];
    }
  }
  return best;
}

/** Each of the team's own bullets takes one that it meets with it. */
export function uncancelled(state: TankState, bullets: readonly Bullet[]): Bullet[] {
  const left = [...bullets];
  for (const own of state.bullets) {
    const met = left.findIndex((bullet) => (bullet.seat - own.seat) % 2 !== 0 && meets(state, own, bullet));
    if (met >= 0) left.splice(met, 1);
  }
  return left;
}

function ticksToHit(
  state: TankState,
  bullets: readonly Bullet[],
  self: Tank,
  leg: Leg,
  canFire: boolean,
): number {
  const pose = turned(self, leg.dir);
  const speed = leg.action === "drive" ? state.rules.playerSpeed : 0;
  const others = { ...state, tanks: state.tanks.filter((tank) => tank !== self) };
  const room = speed && roomAhead(others, { ...self, ...pose }, speed * HORIZON_TICKS);
  const shotDown = canFire ? bullets.find((bullet) => meets(state, muzzleOf(pose), bullet)) : undefined;

  let first = Infinity;
  for (const bullet of bullets) {
    if (bullet === shotDown) continue;
    const reach = bullet.speed * HORIZON_TICKS;
    const flight = Math.min(reach, gapToWall(state, bullet.x, bullet.y, bullet.dir, reach)) / bullet.speed;
    for (let tick = self.shieldTicks + 1; tick < Math.min(flight + 1, first); tick += STRIDE_TICKS) {
      const [driven, flown] = [Math.min(room, speed * tick), bullet.speed * tick];
      const east = pose.x + CELL + stepX(pose.dir) * driven - bullet.x - stepX(bullet.dir) * flown;
      const south = pose.y + CELL + stepY(pose.dir) * driven - bullet.y - stepY(bullet.dir) * flown;
      if (Math.abs(east) < HIT && Math.abs(south) < HIT) first = tick;
    }
  }
  return first;
}
