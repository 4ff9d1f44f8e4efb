import type { Boss } from "../sim/bosses/boss.ts";
import { type Direction, isVertical, opposite, stepX, stepY } from "../sim/direction.ts";
import { BULLET, CELL, Cell, cellAt, cellOf, GRID, TANK } from "../sim/field.ts";
import { bulletSpeedOf } from "../sim/combat/firing.ts";
import { enemySpeedOf } from "../sim/kinds.ts";
import type { Bullet, Player, Tank, TankKind, TankState } from "../sim/state.ts";
import { gapToTank, gapToTerrain } from "../sim/movement/sweep.ts";
import { stopsOf } from "../sim/movement/driving.ts";
import { isUnseen } from "../sim/threats/unseen.ts";
import { gapToWall } from "../sim/combat/walls.ts";
import { laterSenses } from "./later-senses.ts";
import { tacticsFor } from "./tactics.ts";
import type { SeenThreats } from "./threats.ts";

// The bot learns of enemies and their bullets here and nowhere else, so its reaction time holds for
// all that it does. It sees the terrain, the players and its own shots as they are, and sees
// no more of an enemy under grass, or of a phantom, than a person does.

/** Something that goes straight on until it has covered `room`. */
export interface Mover {
  x: number;
  y: number;
  readonly dir: Direction;
  readonly speed: number;
  room: number;
}

/** An enemy, by its top-left corner. */
export interface SeenEnemy extends Mover {
  readonly id: number;
  readonly kind: TankKind;
  readonly arrivalTicks: number;
  readonly topSpeed: number;
}

/** A bullet, by its centre. */
export interface Shot extends Mover {
  readonly seenTick: number;
}

/** What the bot takes to be true now. */
export interface Perception {
  readonly enemies: readonly SeenEnemy[];
  readonly incoming: readonly Shot[];
  readonly boss?: Boss;
  readonly threats?: SeenThreats;
  /** The speed of the bot's own next shot. */
  readonly bulletSpeed: number;
  /** The ticks since this was seen. */
  readonly age: number;
}

interface Sighting {
  readonly tick: number;
  readonly enemies: SeenEnemy[];
  readonly incoming: Shot[];
  readonly outgoing: Shot[];
  boss?: Boss;
  threats?: SeenThreats;
}

/** Returns a function to call on every tick. It carries forward what was seen `reactionTicks` ago. */
export function createPerception(reactionTicks: number): (state: TankState, player: Player) => Perception {
  const waiting: Sighting[] = [];
  let firstUnseenId = 0;

  return (state, player) => {
    const selfId = player.tankId;
    const bulletSpeed = bulletSpeedOf(state.rules, player);
    const sighting = sight(state, selfId);
    if (state.boss) sighting.boss = laterSenses.get().seenBoss(state.boss, reactionTicks);
    if (state.plan) sighting.threats = laterSenses.get().seenThreats(state, reactionTicks);
    waiting.push(sighting);

    // The bot knows of its own shots at once, so they are added to the sightings that are still delayed.
    for (const bullet of state.bullets) {
      if (bullet.owner !== selfId || bullet.id < firstUnseenId) continue;
      for (const { tick, outgoing } of waiting) if (tick < state.tick) outgoing.push(shotOf(state, bullet));
    }
    firstUnseenId = state.nextId;

    const seen = waiting.length > reactionTicks ? waiting.shift() : undefined;
    if (!seen) return { enemies: [], incoming: [], bulletSpeed, age: 0 };
    dropParried(seen);
    for (const enemy of seen.enemies) advance(enemy, reactionTicks);
    for (const shot of seen.incoming) advance(shot, reactionTicks);
    return {
      enemies: seen.enemies,
      incoming: seen.incoming,
      boss: seen.boss,
      threats: seen.threats,
      bulletSpeed,
      age: reactionTicks,
    };
  };
}

/** How far a mover goes in the next `ticks`. */
export function travel(mover: Mover, ticks: number): number {
  return Math.min(mover.speed * ticks, mover.room);
}

function advance(mover: Mover, ticks: number): void {
  const distance = travel(mover, ticks);
  mover.x += stepX(mover.dir) * distance;
  mover.y += stepY(mover.dir) * distance;
  mover.room -= distance;
}

function sight(state: TankState, selfId: number): Sighting {
  const sighting: Sighting = { tick: state.tick, enemies: [], incoming: [], outgoing: [] };
  for (const tank of state.tanks) {
    if (tank.side === "enemy" && !isHidden(state.cells, tank) && !isUnseen(state, tank))
      sighting.enemies.push(seenEnemyOf(state, tank));
  }
  for (const bullet of state.bullets) {
    if (bullet.side === "enemy") sighting.incoming.push(shotOf(state, bullet));
    else if (bullet.owner === selfId) sighting.outgoing.push(shotOf(state, bullet));
  }
  return sighting;
}

/** Whether grass covers all of a tank. A sapper has a mark that shows over it. */
function isHidden(cells: readonly Cell[], { kind, x, y }: Tank): boolean {
  if (kind === "sapper") return false;
  for (let row = cellOf(y); row <= cellOf(y + TANK - 1); row++) {
    for (let column = cellOf(x); column <= cellOf(x + TANK - 1); column++) {
      if (cellAt(cells, column, row) !== Cell.grass) return false;
    }
  }
  return true;
}

function seenEnemyOf(
  { cells, rules, tanks, freezeTicks }: TankState,
  { id, kind, x, y, dir, arrivalTicks, floats, phase, moving }: Tank,
): SeenEnemy {
  const foresight = tacticsFor(rules).foresightCells * CELL;
  let room = Math.min(foresight, gapToTerrain(cells, stopsOf({ floats }), x, y, TANK, dir, foresight));
  // A hunter that is held up by a player stays and pushes.
  for (const tank of tanks) {
    if (rules.enemiesHunt && tank.side === "player") room = Math.min(room, gapToTank(tank, x, y, TANK, dir));
  }
  const topSpeed = enemySpeedOf(rules, kind);
  // A threat stops to do its work.
  const speed = arrivalTicks > 0 || freezeTicks > 0 || (phase && !moving) ? 0 : topSpeed;
  return { x, y, dir, speed, room, id, kind, arrivalTicks, topSpeed };
}

function shotOf(state: TankState, { x, y, dir, speed }: Bullet): Shot {
  const room = gapToWall(state, x, y, dir, GRID * CELL);
  return { x, y, dir, speed, room, seenTick: state.tick };
}

/** Forgets each enemy bullet that one of the bot's shots will meet head on. */
function dropParried({ incoming, outgoing }: Sighting): void {
  for (const own of outgoing) {
    const index = incoming.findIndex((shot) => meetHeadOn(own, shot));
    if (index >= 0) incoming.splice(index, 1);
  }
}

function meetHeadOn(own: Shot, shot: Shot): boolean {
  if (shot.dir !== opposite(own.dir)) return false;
  const x = shot.x - own.x;
  const y = shot.y - own.y;
  const gap = x * stepX(own.dir) + y * stepY(own.dir) - travel(shot, own.seenTick - shot.seenTick);
  return Math.abs(isVertical(own.dir) ? x : y) < BULLET && gap > 0 && gap < own.room;
}
