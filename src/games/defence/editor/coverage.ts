// How much of the road a tower on a slot could shoot at.
import { isAt, NIGHT_SIGHT } from "../sim/features/table.ts";
import { rangeOf } from "../sim/guns.ts";
import type { Point } from "../sim/map.ts";
import { RULES, type TowerKind } from "../sim/rules.ts";
import type { MapDraft } from "./draft.ts";
import { between, distance, legsOf, type Waypoints } from "./geometry.ts";

export interface Coverage {
  readonly range: number;
  readonly road: Waypoints;
  readonly percent: number;
}

const STEP = 10;
const MOST_SAMPLES = 2000;
const sampled = new WeakMap<MapDraft["routes"], Waypoints>();

/** Points at even steps along the routes. A road that several of them share counts once. */
export function samplesOf(routes: MapDraft["routes"]): Waypoints {
  const known = sampled.get(routes);
  if (known) return known;
  const legs = [...new Map(routes.flatMap(legsOf).map((leg) => [String(leg), leg])).values()];
  const step = Math.max(STEP, legs.reduce((sum, leg) => sum + distance(...leg), 0) / MOST_SAMPLES);
  const samples = legs.flatMap(([from, to]) => {
    const length = Math.max(1, Math.round(distance(from, to) / step));
    return Array.from({ length }, (_, index) => between(from, to, (index + 0.5) / length));
  });
  sampled.set(routes, samples);
  return samples;
}

/** Of a tower that has just been built there. */
export function rangeAt(map: MapDraft, slot: Point, kind: TowerKind): number {
  return rangeOf(RULES, { kind, level: 1, onHill: isAt(map, "hill", slot) });
}

/** For a new Legend, whose range is a usual one. It cannot hit what is in a tunnel, or far off in the dark. */
export function coverageOf(map: MapDraft, slot: Point): Coverage {
  const range = rangeAt(map, slot, "legend");
  const samples = samplesOf(map.routes);
  const road = samples.filter((point) => {
    const away = distance(point, slot);
    if (away > range || isAt(map, "tunnel", point)) return false;
    return !map.night || away <= NIGHT_SIGHT || isAt(map, "lamp", point);
  });
  return { range, road, percent: Math.ceil((100 * road.length) / Math.max(1, samples.length)) };
}
