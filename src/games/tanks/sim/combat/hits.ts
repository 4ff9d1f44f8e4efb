import { destroy } from "./destruction.ts";
import { opposite } from "../direction.ts";
import { aboutTank, type Obstacle, type TankEvent } from "../events.ts";
import { BASE, CELL, Cell, indicesOf, hasRuin, isBaseWall } from "../field.ts";
import { sinkBoat } from "../rewards/boat.ts";
import { releasePowerUp } from "../rewards/power-ups.ts";
import type { Bullet, Tank, TankState } from "../state.ts";
import { breakWall, obstacleOf, struckPieces } from "./walls.ts";

export function endBullet(state: TankState, bullet: Bullet, on: Obstacle, events: TankEvent[]): void {
  const { tick, rules } = state;
  state.bullets = state.bullets.filter((other) => other !== bullet);
  if (rules.burstTicks > 0 && on !== "bullet" && on !== "shield") {
    const owner = state.tanks.find(({ id }) => id === bullet.owner);
    if (owner)
      owner.burstsUntil = [...owner.burstsUntil.filter((until) => until > tick), tick + rules.burstTicks];
  }
  const { side, dir } = bullet;
  events.push({ type: "bulletEnded", tick, on, side, dir, x: bullet.x / CELL, y: bullet.y / CELL });
}

/** Strikes every cell that the bullet's front touches. */
export function hitTerrain(state: TankState, bullet: Bullet, events: TankEvent[]): void {
  const { cells, tick } = state;
  const struck = struckPieces(state, bullet);
  const on = obstacleOf(state, struck);
  endBullet(state, bullet, on, events);
  for (const piece of struck) breakWall(state, piece, bullet, events);

  if (on === "base") ruinBase(state, events);
  else if (struck.some(([x, y]) => isBaseWall(x >> 1, y >> 1)) && !hasRuin(cells)) {
    events.push({ type: "baseWallHit", tick, x: bullet.x / CELL, y: bullet.y / CELL });
  }
}

export function ruinBase({ cells, tick }: TankState, events: TankEvent[]): void {
  for (const index of indicesOf(BASE)) cells[index] = Cell.ruin;
  events.push({ type: "baseRuined", tick, x: BASE.column + 1, y: BASE.row + 1 });
}

export function isBaseRuined(state: TankState): boolean {
  return hasRuin(state.cells);
}

export function hitTank(state: TankState, bullet: Bullet, tank: Tank, events: TankEvent[]): void {
  const { stunTicks } = state.rules;
  const isFriend = tank.side === bullet.side;
  if (!isFriend && tank.kind === "shielded" && bullet.dir === opposite(tank.dir)) {
    endBullet(state, bullet, "armour", events);
    return;
  }
  const stuns = isFriend && tank.side === "player" && stunTicks > 0;
  const on = isFriend && !stuns ? "friend" : tank.shieldTicks > 0 ? "shield" : stuns ? "friend" : "tank";
  endBullet(state, bullet, on, events);

  if (on === "friend" && stuns && tank.stunTicks === 0) {
    tank.stunTicks = stunTicks;
    events.push({ type: "stunned", ...aboutTank(state.tick, tank) });
  }
  if (on === "tank") hurt(state, tank, bullet.seat, events);
}

/** One hit on a tank that has no shield. `seat` is the player who scores for it, or -1 for nobody. */
export function hurt(state: TankState, tank: Tank, seat: number, events: TankEvent[]): void {
  if (tank.boat) {
    sinkBoat(state, tank, events);
    return;
  }
  tank.hp--;
  if (tank.hp > 0) events.push({ type: "tankDamaged", hp: tank.hp, ...aboutTank(state.tick, tank) });
  else destroy(state, tank, seat, events);
  if (tank.flashing) {
    tank.flashing = false;
    releasePowerUp(state, events);
  }
}
