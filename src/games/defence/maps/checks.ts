// What can be wrong with a map whose fields are each valid. A reader stops at the first, and the editor shows all.
import type { DefenceMap, Point } from "../sim/map.ts";
import type { MapFault } from "./faults.ts";
import { LIMITS } from "./schema.ts";

/** Nearer than this, two slots could not be told apart by a click. */
const SLOT_SPACING = 60;
/** From the middle of the base, or of a house, to its walls. */
const BUILDING_REACH = 60;

export type LayoutFault = MapFault & {
  readonly kind:
    | "repeatedWaypoint"
    | "tooNear"
    | "noRoute"
    | "tooManyEnemies"
    | "underBase"
    | "underLandmark"
    | "underFeature";
};

export function* faultsBetweenFields({ routes, slots, waves }: DefenceMap): Generator<LayoutFault, void> {
  for (const [index, route] of routes.entries()) {
    const repeated = route.findIndex((point, at) => String(point) === String(route[at - 1]));
    if (repeated >= 0) yield { kind: "repeatedWaypoint", field: `routes[${index}][${repeated}]` };
  }
  for (const [index, [x, y]] of slots.entries()) {
    const near = slots.findIndex(([east, south]) => Math.hypot(east - x, south - y) < SLOT_SPACING);
    if (near < index)
      yield { kind: "tooNear", field: `slots[${index}]`, units: SLOT_SPACING, other: `slots[${near}]` };
  }
  for (const [index, groups] of waves.entries()) {
    const stray = groups.findIndex(({ route }) => route > routes.length);
    if (stray >= 0)
      yield { kind: "noRoute", field: `waves[${index}][${stray}].route`, routes: routes.length };
    const enemies = groups.reduce((sum, { count }) => sum + count, 0);
    if (enemies > LIMITS.enemiesInWave)
      yield { kind: "tooManyEnemies", field: `waves[${index}]`, found: enemies, most: LIMITS.enemiesInWave };
  }
}

export function* coveredSlots(map: DefenceMap): Generator<LayoutFault, void> {
  const { routes, slots, landmarks, features = [] } = map;
  for (const [index, [x, y]] of slots.entries()) {
    const covers = ([east, south]: Point): boolean =>
      Math.max(Math.abs(east - x), Math.abs(south - y)) < BUILDING_REACH;
    const field = `slots[${index}]`;
    const route = routes.findIndex((points) => points.slice(-1).some(covers));
    if (route >= 0) yield { kind: "underBase", field, other: `routes[${route}]` };
    const landmark = landmarks.findIndex(({ kind, at }) => kind !== "field" && covers(at));
    if (landmark >= 0) yield { kind: "underLandmark", field, other: `landmarks[${landmark}]` };
    // A hill is there to be built on.
    const feature = features.findIndex(({ kind, at }) => kind !== "hill" && covers(at));
    if (feature >= 0) yield { kind: "underFeature", field, other: `features[${feature}]` };
  }
}
