import { LIMITS } from "../maps/schema.ts";
import type { Point } from "../sim/map.ts";
import { coverageOf, samplesOf } from "./coverage.ts";
import type { MapDraft } from "./draft.ts";
import { gapToRoutes, HALF_SLOT, least, squareDistance } from "./geometry.ts";
import { onGrid, ROADSIDE } from "./snapping.ts";
import { placesOf, thingAt } from "./things.ts";

const AT_A_TIME = 8;
/** How many places along the road are tried, at most. */
const TRIES = 120;
const CLEARANCE = 2 * HALF_SLOT + 20;
const OFFSETS = [-ROADSIDE, 0, ROADSIDE];

/** The map's slots and a few more, each where it covers most of the road that the others leave bare. */
export function withSuggestedSlots(map: MapDraft): Point[] {
  const slots = [...map.slots];
  const guards = new Map<Point, number>();
  const guard = (road: readonly Point[]): void =>
    road.forEach((point) => guards.set(point, (guards.get(point) ?? 0) + 1));
  for (const slot of slots) guard(coverageOf(map, slot).road);
  let places = freePlaces(map).map((at) => ({ at, road: coverageOf(map, at).road }));

  while (slots.length < Math.min(map.slots.length + AT_A_TIME, LIMITS.slots)) {
    places = places.filter(({ at }) => slots.every((slot) => squareDistance(slot, at) >= CLEARANCE));
    const best = least(
      places,
      ({ road }) => -road.reduce((sum, point) => sum + 1 / (1 + (guards.get(point) ?? 0)), 0),
    );
    if (!best?.road.length) break;
    slots.push(best.at);
    guard(best.road);
  }
  return slots;
}

function freePlaces(map: MapDraft): Point[] {
  const samples = samplesOf(map.routes);
  const stride = Math.ceil(samples.length / TRIES);
  const near = samples
    .filter((_, index) => index % stride === 0)
    .flatMap(([x, y]) => OFFSETS.flatMap((east) => OFFSETS.map((south) => onGrid([x + east, y + south]))));
  const taken = [
    ...map.routes.flatMap((route) => [...route.slice(0, 1), ...route.slice(-1)]),
    ...placesOf(map, "landmarks"),
    ...(map.features ?? []).flatMap(({ kind, at }) => (kind === "hill" ? [] : [at])),
  ];
  return [...new Map(near.map((at) => [String(at), at])).values()].filter(
    (at) =>
      gapToRoutes(map.routes, at) >= ROADSIDE &&
      taken.every((other) => squareDistance(other, at) >= CLEARANCE) &&
      !thingAt(map, ["lakes"], at, 0),
  );
}
