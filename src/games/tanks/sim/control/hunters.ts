// Enemies as the 1985 game ran them. They think once a step, and a step is a pixel of driving.
import { pick, randomBelow } from "../../../../engine/core/random.ts";
import { unscaledGap } from "../arrivals.ts";
import { clockwise, type Direction, DIRECTIONS, isVertical, opposite, stepX, stepY } from "../direction.ts";
import { driveBy, reachOf, roomAhead } from "../movement/driving.ts";
import type { TankEvent } from "../events.ts";
import { BASE, CELL, PIXEL } from "../field.ts";
import { fire, isLoaded } from "../combat/firing.ts";
import { enemySpeedOf } from "../kinds.ts";
import { cornerOf, type Tank, type TankState } from "../state.ts";

// Each of these happens once in so many tries.
const FIRE_ODDS = 32;
const CHOOSE_ODDS = 16;
const GIVE_UP_ODDS = 4;

const WAIT_STEPS = 2;
/** Phases are counted in periods of this many ticks. */
const PERIOD_TICKS = 64;

export function runHunter(state: TankState, enemy: Tank, events: TankEvent[]): void {
  const speed = enemySpeedOf(state.rules, enemy.kind);
  const thinks = --enemy.decisionTicks === 0;
  // A step that drives keeps its direction, so one look ahead serves for both.
  const room = thinks || enemy.stride > 0 ? roomAhead(state, enemy, reachOf(state, enemy, speed)) : 0;
  if (thinks) {
    enemy.stride = 0;
    enemy.decisionTicks = takeStep(state, enemy, room) * Math.ceil(PIXEL / speed);
  }
  // A slow tank spreads its step over the ticks until the next, so that it is seen to glide.
  enemy.moving = false;
  if (enemy.stride > 0)
    enemy.stride -= driveBy(enemy, Math.min(room, reachOf(state, enemy, Math.min(speed, enemy.stride))));

  if (isLoaded(state, enemy) && onceIn(state, FIRE_ODDS)) fire(state, enemy, events);
}

/** The sooner enemies arrive, the sooner they turn on the players, and then on the base. */
export function phaseOf(state: TankState): "wander" | "chase" | "attack" {
  const periods = Math.floor(state.tick / PERIOD_TICKS);
  const interval = unscaledGap(state) - 1;
  return periods <= interval >> 3 ? "wander" : periods <= interval >> 2 ? "chase" : "attack";
}

/** Returns how many steps it takes up. */
function takeStep(state: TankState, enemy: Tank, room: number): number {
  const { intent } = enemy;
  const isAligned = (enemy.x | 0) % CELL === 0 && (enemy.y | 0) % CELL === 0;
  enemy.intent = "drive";

  if (intent === "veer") veer(state, enemy);
  else if (intent !== "drive") enemy.dir = towards(state, enemy, intent);
  else if (isAligned && onceIn(state, CHOOSE_ODDS)) choose(state, enemy);
  else if (room > 0) enemy.stride = Math.min(PIXEL, distanceToLine(enemy));
  else if (!onceIn(state, GIVE_UP_ODDS)) return 1 + WAIT_STEPS;
  else {
    enemy.dir = opposite(enemy.dir);
    if (isAligned) enemy.intent = "veer";
  }
  return 1;
}

function veer(state: TankState, enemy: Tank): void {
  if (onceIn(state, 2)) choose(state, enemy);
  else enemy.dir = clockwise(onceIn(state, 2) ? enemy.dir : opposite(enemy.dir));
}

function choose(state: TankState, enemy: Tank): void {
  const phase = phaseOf(state);
  if (phase === "wander") enemy.dir = pick(state.random, DIRECTIONS);
  else enemy.intent = phase;
}

/** There is no path finding: a coin picks the axis on which to close in. */
function towards(state: TankState, enemy: Tank, aim: "chase" | "attack"): Direction {
  const target = aim === "chase" ? cornerOf(state, chasedSeatOf(state, enemy)) : BASE_CORNER;
  const across = target.x - enemy.x;
  const down = target.y - enemy.y;
  if (across !== 0 && (down === 0 || onceIn(state, 2))) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

const BASE_CORNER = { x: BASE.column * CELL, y: BASE.row * CELL };

/** The slots are dealt round the seats. Those of a player who is out go to the next who is not. */
function chasedSeatOf({ players }: TankState, { berth }: Tank): number {
  const seat = berth % players.length;
  for (let next = seat; next < seat + players.length; next++)
    if (players[next % players.length]?.lives) return next % players.length;
  return (seat + 1) % players.length;
}

/** A player can stop an enemy between pixels, and it must not then step over a grid line. */
function distanceToLine({ x, y, dir }: Tank): number {
  const past = ((isVertical(dir) ? y : x) | 0) % CELL;
  return stepX(dir) + stepY(dir) > 0 ? CELL - past : past || CELL;
}

function onceIn(state: TankState, tries: number): boolean {
  return randomBelow(state.random, tries) === 0;
}
