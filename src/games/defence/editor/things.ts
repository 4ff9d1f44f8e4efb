// What can be pointed at on the field, and taken off it.
import type { Point } from "../sim/map.ts";
import type { MapDraft } from "./draft.ts";
import { distance, HALF_ROAD, HALF_SLOT, least, nearestOnRoutes, squareDistance } from "./geometry.ts";
import { withoutRoute, withoutWaypoint } from "./route-edits.ts";

/** The lists of a map whose items each stand at one place. */
export type Placed = "slots" | "lakes" | "landmarks" | "features";

export type Thing =
  | { readonly kind: Placed | "routes"; readonly index: number }
  | { readonly kind: "waypoints"; readonly route: number; readonly index: number };

/** How far from its middle a landmark or a feature can be picked. A hill's rim then shows round its slot. */
export const PICKED_WITHIN = 80;

export function placesOf(map: MapDraft, kind: Placed): readonly Point[] {
  if (kind === "slots") return map.slots;
  return kind === "lakes" ? map.lakes.map(([x, y]) => [x, y]) : (map[kind] ?? []).map(({ at }) => at);
}

/** A route is where it starts. Nothing, for a thing that an undo has taken away. */
export function placeOf(map: MapDraft, thing: Thing): Point | undefined {
  if (thing.kind === "waypoints") return map.routes[thing.route]?.[thing.index];
  return thing.kind === "routes" ? map.routes[thing.index]?.[0] : placesOf(map, thing.kind)[thing.index];
}

/** The thing at a point, of the first of `kinds` that has one there. `reach` is how far a pointer may miss. */
export function thingAt(
  map: MapDraft,
  kinds: readonly Thing["kind"][],
  point: Point,
  reach: number,
): Thing | undefined {
  return kinds.map((kind) => nearestOf(map, kind, point, reach)).find(Boolean);
}

export function without(map: MapDraft, thing: Thing): MapDraft {
  if (thing.kind === "waypoints") return withoutWaypoint(map, thing.route, thing.index);
  if (thing.kind === "routes") return withoutRoute(map, thing.index);
  return { ...map, [thing.kind]: map[thing.kind]?.toSpliced(thing.index, 1) };
}

function nearestOf(map: MapDraft, kind: Thing["kind"], point: Point, reach: number): Thing | undefined {
  const nearest = (things: Thing[], size: number, measure = distance): Thing | undefined =>
    least(things, (thing) => measure(placeOf(map, thing) ?? point, point), Math.max(size, reach));
  switch (kind) {
    case "waypoints": {
      const all = map.routes.flatMap((points, route) => points.map((_, index) => ({ kind, route, index })));
      // Where routes share a waypoint, the latest has it.
      return nearest(all.reverse(), HALF_ROAD);
    }
    case "routes": {
      const road = nearestOnRoutes(map.routes, point);
      return road && road.gap <= Math.max(HALF_ROAD, reach) ? { kind, index: road.route } : undefined;
    }
    case "lakes": {
      const index = map.lakes.findLastIndex(
        ([x, y, width, height]) =>
          Math.hypot(
            (point[0] - x) / Math.max(width / 2, reach),
            (point[1] - y) / Math.max(height / 2, reach),
          ) <= 1,
      );
      return index < 0 ? undefined : { kind, index };
    }
    default: {
      const all = placesOf(map, kind).map((_, index) => ({ kind, index }));
      return kind === "slots" ? nearest(all, HALF_SLOT, squareDistance) : nearest(all, PICKED_WITHIN);
    }
  }
}
