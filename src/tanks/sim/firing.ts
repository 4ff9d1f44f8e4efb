import { stepX, stepY } from "./direction.ts";
import { aboutTank, type TankEvent } from "./events.ts";
import { BULLET, TANK } from "./field.ts";
import type { Tank, TankState } from "./state.ts";

/** A bullet starts with its front at the muzzle, so that even a point-blank target lies ahead of it. */
const MUZZLE = (TANK - BULLET) / 2;

export function fire(state: TankState, tank: Tank, speed: number, events: TankEvent[]): void {
  state.bullets.push({
    id: state.nextId++,
    owner: tank.id,
    side: tank.side,
    seat: -1,
    breaksSteel: false,
    x: tank.x + TANK / 2 + stepX(tank.dir) * MUZZLE,
    y: tank.y + TANK / 2 + stepY(tank.dir) * MUZZLE,
    dir: tank.dir,
    speed,
  });
  events.push({ type: "fired", ...aboutTank(state.tick, tank) });
}

export function bulletsInFlight(state: TankState, tank: Tank): number {
  let count = 0;
  for (const bullet of state.bullets) if (bullet.owner === tank.id) count++;
  return count;
}
