import { LIMITS } from "../maps/schema.ts";
import type { Point } from "../sim/map.ts";
import type { MapDraft } from "./draft.ts";
import { cornersOf, distance, HALF_ROAD, isSame, nearestOnRoutes } from "./geometry.ts";
import { type Junction, junctionAt, withRoute, withWaypointMoved, withWaypointOnLeg } from "./route-edits.ts";
import { onField, onGrid, rounded, waypointNear } from "./snapping.ts";
import { placeOf, type Thing, thingAt } from "./things.ts";
import { type Edit, type Pen, pointsOf, type Stroke } from "./tools.ts";

/** A hand that strays less than this from a straight line meant one. */
const WOBBLE = 55;

/**
 * A click adds a waypoint, and a drag adds its corners. The route ends at a second click on its last point, where it
 * meets another route, which it then follows, or with the drag that began it.
 */
export function drawRoute(map: MapDraft, pen: Pen, stroke: Stroke): Edit {
  const { from, to, trail, reach, isDrag } = stroke;
  const route = Math.min(pen.route, map.routes.length);
  const drawn = pointsOf(map, pen);
  const last = drawn.at(-1);
  const isOnLast = last !== undefined && distance(last, onField(from)) <= Math.max(reach, HALF_ROAD);
  if (isOnLast && !isDrag)
    return drawn.length > 1 ? { map, selected: { kind: "routes", index: route } } : { map, pen };
  const held = isDrag && !isOnLast ? thingAt(map, ["waypoints"], from, reach) : undefined;
  if (held?.kind === "waypoints" && held.route === route) return { ...dragWaypoint(map, held, stroke), pen };
  if (route >= LIMITS.routes) return { map, full: "routes" };
  if (drawn.length >= LIMITS.waypoints) return { map, full: "waypoints" };

  const corners = isDrag ? cornersOf(trail, WOBBLE).slice(Number(isOnLast)) : [from];
  const fork = last ? undefined : junctionAt(map, route, from, reach);
  const points = fork ? [fork.at] : [...drawn];
  for (const corner of corners.slice(Number(fork !== undefined)))
    points.push(waypointNear(corner, points.slice(-1)));
  const start = points[0];
  const end = points.length > 1 ? points.at(-1) : undefined;
  const meet = (point: Point): Junction | undefined => junctionAt(fork?.map ?? map, route, point, reach);
  // Where the snapped end meets the road too, the last leg stays straight.
  const pointed = end && meet(isDrag ? to : from);
  const joint = pointed && (meet(end) ?? pointed);
  const around = joint?.map ?? fork?.map ?? map;
  const whole = joint ? [...points.slice(0, -1), joint.at, ...joint.rest] : points;
  const changed = withRoute(around, route, whole);
  if (changed === around) return { map, pen: { route, start } };
  const ends = joint !== undefined || (isDrag && !last);
  return {
    map: changed,
    pen: ends ? undefined : { route, start },
    selected: ends ? { kind: "routes", index: route } : undefined,
  };
}

/** With `mayGoOn`, a click on a route's own end goes on drawing it. */
export function dragWaypoint(
  map: MapDraft,
  thing: Thing & { kind: "waypoints" },
  stroke: Stroke,
  mayGoOn = false,
): Edit {
  const at = placeOf(map, thing) ?? stroke.from;
  const { route } = thing;
  if (!stroke.isDrag) {
    const isShared = map.routes.some(
      (points, other) => other !== route && points.some((each) => isSame(each, at)),
    );
    const goesOn = mayGoOn && !isShared && thing.index + 1 === map.routes[route]?.length;
    return { map, selected: thing, pen: goesOn ? { route } : undefined };
  }
  const to: Point = [at[0] + stroke.to[0] - stroke.from[0], at[1] + stroke.to[1] - stroke.from[1]];
  const moved = withWaypointMoved(map, at, to, stroke.reach);
  return { map: moved.map, selected: waypointAt(moved.map, route, moved.at) };
}

/** Puts a new waypoint into the road under the pointer, and drags that. */
export function bendRoute(map: MapDraft, stroke: Stroke): Edit {
  const road = nearestOnRoutes(map.routes, onGrid(stroke.from, 0));
  if (!road) return { map };
  const at = rounded(road.at);
  const bent = withWaypointOnLeg(map, road.route, road.leg, at);
  const thing = waypointAt(bent, road.route, at);
  return thing ? dragWaypoint(bent, thing, stroke) : { map, full: "waypoints" };
}

function waypointAt(
  { routes }: MapDraft,
  route: number,
  at: Point,
): (Thing & { kind: "waypoints" }) | undefined {
  const index = routes[route]?.findIndex((each) => isSame(each, at)) ?? -1;
  return index < 0 ? undefined : { kind: "waypoints", route, index };
}
