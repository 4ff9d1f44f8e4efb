// Changes to routes. The waves name routes by number, so they follow.
import { LIMITS } from "../maps/schema.ts";
import type { Point } from "../sim/map.ts";
import type { MapDraft } from "./draft.ts";
import { distance, HALF_ROAD, isSame, least, nearestOnRoutes, type Waypoints } from "./geometry.ts";
import { onGrid, rounded, waypointNear } from "./snapping.ts";
import { hasStockWaves, stockWaves } from "./stock-waves.ts";

/** A point on another route, and that route from there on. `map` has a waypoint there. */
export interface Junction {
  readonly map: MapDraft;
  readonly at: Point;
  readonly rest: Waypoints;
}

/** Replaces a route, or adds one. Until the waves have been edited, they use every route. */
export function withRoute(map: MapDraft, index: number, waypoints: Waypoints): MapDraft {
  const route = waypoints.filter((point, at) => !isSame(waypoints[at - 1], point)).slice(0, LIMITS.waypoints);
  if (route.length < 2) return map;
  const routes = map.routes.toSpliced(index, 1, route);
  return { ...map, routes, waves: hasStockWaves(map) ? stockWaves(routes.length) : map.waves };
}

/** What used it takes the first route. */
export function withoutRoute(map: MapDraft, index: number): MapDraft {
  const routes = map.routes.toSpliced(index, 1);
  const renumber = (route: number): number => (route === index + 1 ? 1 : route - Number(route > index + 1));
  const waves = hasStockWaves(map)
    ? stockWaves(routes.length)
    : map.waves.map((groups) => groups.map((group) => ({ ...group, route: renumber(group.route) })));
  return { ...map, routes, waves };
}

export function withoutWaypoint(map: MapDraft, route: number, index: number): MapDraft {
  const shorter = withRoute(map, route, map.routes[route]?.toSpliced(index, 1) ?? []);
  return shorter === map ? withoutRoute(map, route) : shorter;
}

/** Puts a waypoint into every leg that runs between these two, so that routes which share a road go on sharing it. */
export function withWaypointOnLeg(map: MapDraft, route: number, leg: number, point: Point): MapDraft {
  const [from = point, to = point] = map.routes[route]?.slice(leg) ?? [];
  const routes = map.routes.map((points) => {
    const index = points.findIndex((each, at) => isSame(each, to) && isSame(points[at - 1], from));
    const fits = index > 0 && points.length < LIMITS.waypoints && !isSame(from, point) && !isSame(to, point);
    return fits ? points.toSpliced(index, 0, point) : points;
  });
  return { ...map, routes };
}

/** Every route that has this waypoint follows it. It snaps to the waypoints of the others. */
export function withWaypointMoved(
  map: MapDraft,
  from: Point,
  point: Point,
  reach: number,
): { map: MapDraft; at: Point } {
  const hasIt = (points: Waypoints): boolean => points.some((each) => isSame(each, from));
  const neighbours = map.routes.flatMap((points) =>
    points.filter((_, at) => isSame(points[at - 1], from) || isSame(points[at + 1], from)),
  );
  const others = map.routes.filter((points) => !hasIt(points)).flat();
  const at = nearestWaypoint(others, point, reach) ?? waypointNear(point, neighbours);
  const move = (each: Point): Point => (isSame(each, from) ? at : each);
  return {
    at,
    map: map.routes.reduce(
      (moved, points, index) => (hasIt(points) ? withRoute(moved, index, points.map(move)) : moved),
      map,
    ),
  };
}

/** Where a point meets a route other than `own`, if it does. */
export function junctionAt(map: MapDraft, own: number, point: Point, reach: number): Junction | undefined {
  const others = map.routes.map((points, index) => (index === own ? [] : points));
  const waypoint = nearestWaypoint(others.flat(), point, reach);
  const road = nearestOnRoutes(others, waypoint ?? onGrid(point));
  if (!road || road.gap > HALF_ROAD) return undefined;
  const at = waypoint ?? rounded(road.at);
  const rest = (others[road.route] ?? []).slice(road.leg + 1);
  return { map: withWaypointOnLeg(map, road.route, road.leg, at), at, rest };
}

function nearestWaypoint(waypoints: Waypoints, point: Point, reach: number): Point | undefined {
  return least(waypoints, (each) => distance(each, point), Math.max(reach, HALF_ROAD));
}
