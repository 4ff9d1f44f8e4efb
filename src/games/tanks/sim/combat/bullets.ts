import type { Boss } from "../bosses/boss.ts";
import { moveBy, stepX, stepY } from "../direction.ts";
import type { TankEvent } from "../events.ts";
import { BULLET, TANK } from "../field.ts";
import { laterRules } from "../later-rules.ts";
import { endBullet, hitTank, hitTerrain } from "./hits.ts";
import type { Bullet, Tank, TankState } from "../state.ts";
import { gapToTank, isNear } from "../movement/sweep.ts";
import { gapToWall, isClearAhead } from "./walls.ts";

/** A tick is cut into this many substeps, to put the contacts within it in order. */
export const SUBSTEPS = 600;

type Contact = { readonly substep: number; readonly bullet: Bullet } & (
  | { readonly with: "terrain"; readonly gap: number }
  | { readonly with: "tank"; readonly gap: number; readonly tank: Tank }
  | { readonly with: "boss"; readonly gap: number; readonly boss: Boss }
  | { readonly with: "bullet"; readonly other: Bullet }
);

/**
 * Settles this tick's contacts, earliest first, then moves the bullets that are left. Each path is
 * swept whole, so a bullet skips nothing at any speed.
 */
export function moveBullets(state: TankState, events: TankEvent[]): void {
  for (let contact = firstContact(state); contact; contact = firstContact(state)) {
    const { bullet } = contact;
    switch (contact.with) {
      case "terrain":
        advance(bullet, contact.gap);
        hitTerrain(state, bullet, events);
        break;
      case "tank":
        advance(bullet, contact.gap);
        hitTank(state, bullet, contact.tank, events);
        break;
      case "boss":
        advance(bullet, contact.gap);
        laterRules.get().hitBoss(state, bullet, contact.boss, events);
        break;
      case "bullet":
        for (const each of [bullet, contact.other]) {
          advance(each, Math.floor((each.speed * contact.substep) / SUBSTEPS));
          endBullet(state, each, "bullet", events);
        }
    }
  }
  const { bullets } = state;
  for (let at = 0; at < bullets.length; at++) {
    const bullet = bullets[at];
    if (bullet !== undefined) advance(bullet, bullet.speed);
  }
}

export function advance(bullet: Bullet, distance: number): void {
  moveBy(bullet, distance);
}

/** Ties go to the older bullet, and for one bullet to another bullet, then a tank, then terrain. */
function firstContact(state: TankState): Contact | undefined {
  let first: Contact | undefined;
  const { bullets, tanks, rules, boss } = state;
  const { clashDistance, enemyFirePasses } = rules;
  for (let nth = 0; nth < bullets.length; nth++) {
    const bullet = bullets[nth];
    if (bullet === undefined) break;
    const { x, y, dir, speed, seat } = bullet;
    const passesEnemies = enemyFirePasses && seat < 0;
    // A player's bullet may be older than their tank.
    const shooter = seat < 0 ? bullet.owner : state.players[seat]?.tankId;
    const left = x - BULLET / 2;
    const top = y - BULLET / 2;

    for (let at = nth + 1; at < bullets.length; at++) {
      const other = bullets[at];
      if (other === undefined || !isNear(other.x - x, other.y - y, clashDistance + speed + other.speed))
        continue;
      if (other.owner === bullet.owner) continue;
      if (other.seat === seat && (seat >= 0 || passesEnemies)) continue;
      const substep = meetingSubstep(bullet, other, clashDistance);
      if (isEarlier(substep, first)) first = { with: "bullet", substep, bullet, other };
    }
    // Where a tank's corner would be, with its centre on the bullet's.
    const cornerX = x - TANK / 2;
    const cornerY = y - TANK / 2;
    const range = (TANK + BULLET) / 2 + speed;
    for (let at = 0; at < tanks.length; at++) {
      const tank = tanks[at];
      if (tank === undefined || !isNear(tank.x - cornerX, tank.y - cornerY, range)) continue;
      if (tank.id === shooter || tank.arrivalTicks > 0 || (passesEnemies && tank.side === "enemy")) continue;
      const gap = gapToTank(tank, left, top, BULLET, dir);
      if (gap > speed) continue;
      const substep = substepAfter(gap, speed);
      if (isEarlier(substep, first)) first = { with: "tank", substep, bullet, gap, tank };
    }
    if (boss && boss.id !== shooter) {
      const gap = laterRules.get().gapToBoss(boss, left, top, BULLET, dir);
      const substep = substepAfter(gap, speed);
      if (isEarlier(substep, first)) first = { with: "boss", substep, bullet, gap, boss };
    }
    if (isClearAhead(state, bullet)) continue;
    const gap = gapToWall(state, x, y, dir, speed);
    const substep = substepAfter(gap, speed);
    if (isEarlier(substep, first)) first = { with: "terrain", substep, bullet, gap };
  }
  return first;
}

function isEarlier(substep: number, than: Contact | undefined): boolean {
  return than ? substep < than.substep : substep <= SUBSTEPS;
}

export function substepAfter(distance: number, speed: number): number {
  return Math.ceil((distance * SUBSTEPS) / speed);
}

/** When two bullets come within `size` on both axes at once, or `Infinity` if they never do. */
export function meetingSubstep(one: Bullet, other: Bullet, size: number): number {
  const x = other.x - one.x;
  const y = other.y - one.y;
  const reach = size + one.speed + other.speed;
  if (Math.abs(x) > reach || Math.abs(y) > reach) return Infinity;

  const [fromX, untilX] = overlapSpan(x, stepX(one.dir) * one.speed - stepX(other.dir) * other.speed, size);
  const [fromY, untilY] = overlapSpan(y, stepY(one.dir) * one.speed - stepY(other.dir) * other.speed, size);
  const from = Math.max(fromX, fromY, 0);
  return from < Math.min(untilX, untilY) ? from : Infinity;
}

/** The substeps between which two bullets overlap on one axis, as `offset` closes at `speed`. */
function overlapSpan(offset: number, speed: number, size: number): [number, number] {
  if (speed === 0) return Math.abs(offset) < size ? [0, Infinity] : [Infinity, 0];
  const ahead = offset * Math.sign(speed);
  return [substepAfter(ahead - size, Math.abs(speed)), substepAfter(ahead + size, Math.abs(speed))];
}
