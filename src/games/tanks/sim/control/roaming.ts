import { chance, pick } from "../../../../engine/core/random.ts";
import { type Direction, DIRECTIONS, opposite } from "../direction.ts";
import { driveBy, reachOf, roomAhead, turn } from "../movement/driving.ts";
import type { TankEvent } from "../events.ts";
import { TANK } from "../field.ts";
import { fire, isLoaded } from "../combat/firing.ts";
import { enemySpeedOf } from "../kinds.ts";
import type { Tank, TankState } from "../state.ts";
import { gapToTank, isNear } from "../movement/sweep.ts";

/** Drives about at random. Returns whether the enemy's timer came round, on which it may fire. */
export function roam(state: TankState, enemy: Tank): boolean {
  const { rules } = state;
  const reach = reachOf(state, enemy, enemySpeedOf(rules, enemy.kind));
  // One unit more tells whether it will end up touching anything.
  const room = roomAhead(state, enemy, reach + 1);
  enemy.travelled += driveBy(enemy, Math.min(room, reach));
  if (room <= reach) bounceOffEnemies(state, enemy);

  const onTimer = --enemy.decisionTicks === 0;
  if (onTimer) enemy.decisionTicks = rules.decisionTicks;
  steer(state, enemy, onTimer);
  return onTimer;
}

export function fireAtWill(state: TankState, enemy: Tank, events: TankEvent[]): void {
  if (isLoaded(state, enemy) && chance(state.random, state.rules.firePercent)) fire(state, enemy, events);
}

/** An enemy that drove into others reverses, and so do those that it met head on. */
function bounceOffEnemies(state: TankState, enemy: Tank): void {
  if (!isBesideAnother(state, enemy)) return;
  const { dir } = enemy;
  const back = opposite(dir);
  // Wedged between two, it would reverse on every tick. It counts as blocked instead.
  if (!enemy.moving && state.tanks.some((other) => touchesEnemy(enemy, back, other))) return;

  for (const other of state.tanks) {
    if (!touchesEnemy(enemy, dir, other)) continue;
    enemy.dir = back;
    // A threat that is at work keeps its aim.
    if (other.dir === back && other.arrivalTicks === 0 && (other.phase ?? "roam") === "roam") other.dir = dir;
  }
}

function isBesideAnother({ tanks }: TankState, tank: Tank): boolean {
  const { x, y } = tank;
  for (const other of tanks) if (isNear(other.x - x, other.y - y, TANK) && other !== tank) return true;
  return false;
}

function touchesEnemy(enemy: Tank, side: Direction, other: Tank): boolean {
  return other !== enemy && other.side === "enemy" && gapToTank(other, enemy.x, enemy.y, TANK, side) === 0;
}

function steer(state: TankState, enemy: Tank, onTimer: boolean): void {
  const { rollDistance, keepGoingPercent } = state.rules;
  const rollDue = rollDistance === 0 ? onTimer : enemy.travelled >= rollDistance;
  if (!onTimer && !rollDue) return;

  if (roomAhead(state, enemy, 1) === 0) {
    enemy.travelled = 0;
    if (onTimer) turn(state, enemy, pick(state.random, DIRECTIONS));
  } else if (rollDue) {
    enemy.travelled = rollDistance === 0 ? 0 : enemy.travelled - rollDistance;
    if (chance(state.random, keepGoingPercent)) return;
    const others = DIRECTIONS.filter((dir) => dir !== enemy.dir);
    turn(state, enemy, pick(state.random, others));
  }
}
