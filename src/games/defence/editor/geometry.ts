import { MathUtils } from "three";
import type { Point } from "../sim/map.ts";
import { PAD, ROAD_HALF_WIDTH, SCALE } from "../view/scale.ts";

export type Waypoints = readonly Point[];

/** In map units, as is all in the editor. */
export const HALF_ROAD = ROAD_HALF_WIDTH * SCALE;
export const HALF_SLOT = PAD.halfWidth * SCALE;

/** The point of a route that is nearest to some other. It lies between the waypoints `leg` and `leg + 1`. */
export interface OnRoute {
  readonly route: number;
  readonly leg: number;
  readonly at: Point;
  readonly gap: number;
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/** The longer of the ways across and down, which is what counts between squares. */
export function squareDistance(one: Point, other: Point): number {
  return Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1]));
}

export function isSame(one: Point | undefined, other: Point): boolean {
  return one?.[0] === other[0] && one[1] === other[1];
}

export function between(from: Point, to: Point, share: number): Point {
  return [MathUtils.lerp(from[0], to[0], share), MathUtils.lerp(from[1], to[1], share)];
}

export function legsOf(route: Waypoints): [from: Point, to: Point][] {
  return route.slice(1).map((to, index) => [route[index] ?? to, to]);
}

function nearestOnLeg(from: Point, to: Point, [x, y]: Point): Point {
  const [east, south] = [to[0] - from[0], to[1] - from[1]];
  const share = ((x - from[0]) * east + (y - from[1]) * south) / (east * east + south * south || 1);
  return between(from, to, MathUtils.clamp(share, 0, 1));
}

export function nearestOnRoutes(routes: readonly Waypoints[], point: Point): OnRoute | undefined {
  let best: OnRoute | undefined;
  routes.forEach((waypoints, route) =>
    legsOf(waypoints).forEach(([from, to], leg) => {
      const at = nearestOnLeg(from, to, point);
      const gap = distance(at, point);
      if (!best || gap < best.gap) best = { route, leg, at, gap };
    }),
  );
  return best;
}

export function gapToRoutes(routes: readonly Waypoints[], point: Point): number {
  return nearestOnRoutes(routes, point)?.gap ?? Infinity;
}

/** The item with the least measure, if that is at most `most`. */
export function least<Item>(
  items: readonly Item[],
  measure: (item: Item) => number,
  most = Infinity,
): Item | undefined {
  let [best, lowest]: [Item | undefined, number] = [undefined, Infinity];
  for (const item of items) {
    const value = measure(item);
    if (value <= most && value < lowest) [best, lowest] = [item, value];
  }
  return best;
}

/** The corners of a line drawn by hand: what is left when all that strays less than `tolerance` is made straight. */
export function cornersOf(trail: Waypoints, tolerance: number): Point[] {
  const [from, to] = [trail[0], trail.at(-1)];
  if (!from || !to || trail.length <= 2) return [...trail];
  const farthest = least(trail, (point) => -distance(point, nearestOnLeg(from, to, point)), -tolerance);
  if (!farthest) return [from, to];
  const index = trail.indexOf(farthest);
  return [
    ...cornersOf(trail.slice(0, index + 1), tolerance),
    ...cornersOf(trail.slice(index), tolerance).slice(1),
  ];
}
