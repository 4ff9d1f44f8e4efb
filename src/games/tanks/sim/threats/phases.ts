import { randomBelow } from "../../../../engine/core/random.ts";
import { aboutTank, type TankEvent } from "../events.ts";
import { CELL, type Point } from "../field.ts";
import type { Tank, TankState } from "../state.ts";
import type { ThreatPhase } from "./threat-state.ts";

export function enter(tank: Tank, phase: ThreatPhase, ticks: number): void {
  tank.phase = phase;
  tank.phaseTicks = ticks;
}

/** Counts a tick off the present phase, and tells whether that has run out. A new tank's has. */
export function countDown(tank: Tank): boolean {
  tank.phaseTicks = Math.max((tank.phaseTicks ?? 0) - 1, 0);
  return tank.phaseTicks === 0;
}

/** Roams for about this long: less under more pressure, and never in step with another threat. */
export function rest({ rules, random }: TankState, tank: Tank, ticks: number): void {
  const mean = Math.floor((ticks * 100) / (rules.pressurePercent ?? 100));
  enter(tank, "roam", mean - (mean >> 2) + randomBelow(random, mean >> 1));
}

/** Starts the warning before an attack. No difficulty shortens it. */
export function prepare(state: TankState, tank: Tank, ticks: number, events: TankEvent[]): void {
  enter(tank, "prepare", ticks);
  events.push({ type: "threatPreparing", ticks, ...aboutTank(state.tick, tank) });
}

/** As often as a roaming enemy's timer comes round. */
export function isTimeToFire({ tick, rules }: TankState, { id }: Tank): boolean {
  return (tick + id) % rules.decisionTicks === 0;
}

export function centreOf({ x, y }: Point): Point {
  return { x: x + CELL, y: y + CELL };
}

export function playerTanksOf({ tanks }: TankState): Tank[] {
  return tanks.filter(({ side, arrivalTicks }) => side === "player" && arrivalTicks === 0);
}

export function squaredDistance(one: Point, other: Point): number {
  const [across, down] = [one.x - other.x, one.y - other.y];
  return across * across + down * down;
}

export function isWithin(distance: number, one: Point, other: Point): boolean {
  return squaredDistance(one, other) < distance * distance;
}

/** A tie goes to the lower id. */
export function nearestOf(tanks: Tank[], to: Point): Tank | undefined {
  return tanks.sort((one, other) => squaredDistance(one, to) - squaredDistance(other, to))[0];
}
