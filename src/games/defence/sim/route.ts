import { type Point, UNIT } from "./map.ts";
import { type Spot, squaredDistance } from "./spot.ts";

/** A straight piece of a route, in the simulation's units. */
export interface Leg {
  readonly x: number;
  readonly y: number;
  readonly east: number;
  readonly south: number;
  /** How far along the route it starts and ends. */
  readonly from: number;
  readonly to: number;
}

export interface Route {
  readonly legs: readonly Leg[];
  readonly length: number;
}

/** A place on a route. Its position follows from its distance, so it can neither stray nor overshoot. */
export interface RoutePosition {
  distance: number;
  leg: number;
  x: number;
  y: number;
}

/** A line across a route, which is counted from 0. */
export interface Stop {
  readonly route: number;
  readonly distance: number;
}

export function routeThrough(waypoints: readonly Point[]): Route {
  let length = 0;
  const legs = waypoints.slice(1).map(([toX, toY], index) => {
    const [x, y] = waypoints[index] ?? [toX, toY];
    const [east, south] = [(toX - x) * UNIT, (toY - y) * UNIT];
    const from = length;
    length += integerSqrt(east * east + south * south);
    return { x: x * UNIT, y: y * UNIT, east, south, from, to: length };
  });
  return { legs, length };
}

/** Moves on by `step`, round as many corners as that takes, and stops at the end. */
export function travel(position: RoutePosition, { legs, length }: Route, step: number): void {
  const distance = (position.distance = Math.min(position.distance + step, length));
  let leg = legs[position.leg];
  while (leg && distance > leg.to) leg = legs[++position.leg];
  if (!leg) return;
  const along = distance - leg.from;
  position.x = leg.x + Math.round((leg.east * along) / (leg.to - leg.from));
  position.y = leg.y + Math.round((leg.south * along) / (leg.to - leg.from));
}

/** The spot at a distance along a route, or at its nearer end. */
export function spotAlong(route: Route, distance: number): Spot {
  const position = { distance: 0, leg: 0, x: 0, y: 0 };
  travel(position, route, Math.max(0, distance));
  return position;
}

/** The point of a leg that is nearest to a spot, how far along its route that is, and the square of the gap. */
export function nearestOn(leg: Leg, spot: Spot): Spot & { distance: number; squaredGap: number } {
  const length = leg.to - leg.from;
  const projected = Math.round(((spot.x - leg.x) * leg.east + (spot.y - leg.y) * leg.south) / length);
  const along = Math.max(0, Math.min(length, projected));
  const x = leg.x + Math.round((leg.east * along) / length);
  const y = leg.y + Math.round((leg.south * along) / length);
  return { x, y, distance: leg.from + along, squaredGap: squaredDistance({ x, y }, spot) };
}

/** Cuts all routes into stretches of `length` map units, and numbers the one that is `offset` on from a place. */
export function stretchOf(
  routes: readonly Route[],
  { route, distance }: Stop,
  length: number,
  offset: number,
): number {
  return (Math.floor(distance / (length * UNIT)) + offset) * routes.length + route;
}

/** The square root, rounded down, by Newton's method in whole numbers. */
export function integerSqrt(square: number): number {
  let root = square;
  while (root * root > square) root = Math.floor((root + Math.floor(square / root)) / 2);
  return root;
}
