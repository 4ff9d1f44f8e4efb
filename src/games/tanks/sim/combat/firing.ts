import { stepX, stepY } from "../direction.ts";
import { aboutTank, type TankEvent } from "../events.ts";
import { BULLET, TANK } from "../field.ts";
import { enemyBulletSpeedOf } from "../kinds.ts";
import type { Rules } from "../rules.ts";
import { type Player, type Tank, type TankState, TOP_LEVEL } from "../state.ts";

/** A bullet starts with its front at the muzzle, so that even a point-blank target lies ahead of it. */
export const MUZZLE = (TANK - BULLET) / 2;

/** The stars that it takes for each improvement. */
const STARS_FOR = { speed: 1, secondBullet: 2, steel: 3 };

export function bulletSpeedOf(rules: Rules, { stars }: Player): number {
  return rules.playerBulletSpeed * (stars >= STARS_FOR.speed ? 2 : 1);
}

function bulletLimitOf(rules: Rules, { stars }: Player): number {
  return rules.playerBullets + (stars >= STARS_FOR.secondBullet ? 1 : 0);
}

export function breaksSteel({ stars }: Player): boolean {
  return stars >= STARS_FOR.steel;
}

export function fire(state: TankState, tank: Tank, events: TankEvent[]): void {
  const { rules, players } = state;
  const seat = players.findIndex(({ tankId }) => tankId === tank.id);
  const player = seat < 0 ? undefined : players[seat];
  const { stars = 0 } = player ?? tank;
  const bullet = {
    id: state.nextId++,
    owner: tank.id,
    side: tank.side,
    seat,
    breaksSteel: stars >= STARS_FOR.steel,
    x: (tank.x + TANK / 2 + stepX(tank.dir) * MUZZLE) | 0,
    y: (tank.y + TANK / 2 + stepY(tank.dir) * MUZZLE) | 0,
    dir: tank.dir,
    speed: player
      ? bulletSpeedOf(rules, player)
      : enemyBulletSpeedOf(rules, tank.kind) * (stars >= STARS_FOR.speed ? 2 : 1),
  };
  state.bullets.push(stars === TOP_LEVEL ? { ...bullet, cutsGrass: true } : bullet);
  // Spelt out, since a spread takes ten times as long and this is the commonest event.
  const { tick, side, kind, dir, x, y, team } = aboutTank(state.tick, tank);
  const event: TankEvent = { type: "fired", tick, tank: tank.id, side, kind, dir, x, y };
  events.push(team === undefined ? event : { ...event, team });
}

/** An enemy fires only when it has no bullet in flight or still bursting. */
export function isLoaded({ bullets, tick }: TankState, { id, burstsUntil }: Tank): boolean {
  for (let at = 0; at < bullets.length; at++) if (bullets[at]?.owner === id) return false;
  for (let at = 0; at < burstsUntil.length; at++) if ((burstsUntil[at] ?? 0) > tick) return false;
  return true;
}

/** With those that are still bursting. */
export function bulletsInFlight(state: TankState, tank: Tank): number {
  let count = 0;
  for (const bullet of state.bullets) if (bullet.owner === tank.id) count++;
  for (const until of tank.burstsUntil) if (until > state.tick) count++;
  return count;
}

/** A bullet from a player's last tank counts against their new one. */
export function spareBullets(state: TankState, player: Player, tank: Tank): number {
  const seat = state.players.indexOf(player);
  let spare = bulletLimitOf(state.rules, player) - bulletsInFlight(state, tank);
  for (const bullet of state.bullets) if (bullet.seat === seat && bullet.owner !== tank.id) spare--;
  return spare;
}
