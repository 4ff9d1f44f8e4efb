import type { DefenceMap, FeatureName, Point } from "../../sim/map.ts";
import { routeThrough } from "../../sim/route.ts";
import type { Rules } from "../../sim/rules.ts";
import { drives } from "../../sim/special-enemies/table.ts";
import { SCALE } from "../scale.ts";
import { type Beside, besideRoutes, type Pose, type Spot } from "./beside.ts";
import { type Entrance, entrancesOf } from "./entrances.ts";
import { slotHeight } from "./height.ts";
import { crossingsOf, type Deck, decksOf, portalsOf } from "./road-works.ts";

/** Where all that counts in a map's game is, in world units. The land and the scenery make room for it. */
export interface Site {
  /** Each with the height of its ground. */
  readonly slots: readonly (Spot & { readonly y: number })[];
  /** Routes that something drives on. The others are only flown. */
  readonly roads: readonly (readonly Spot[])[];
  readonly airways: readonly (readonly Spot[])[];
  readonly entrances: readonly Entrance[];
  readonly bases: readonly Spot[];
  readonly hills: readonly Spot[];
  readonly lamps: readonly Spot[];
  readonly tunnels: readonly Spot[];
  readonly portals: readonly Pose[];
  readonly crossings: readonly Spot[];
  readonly decks: readonly Deck[];
  readonly besideRoad: (x: number, z: number) => Beside;
}

export function spotOf([x, y]: Point): Spot {
  return { x: x / SCALE, z: y / SCALE };
}

/** It takes a map that is still being made too: one with empty lists, or a route of one point. */
export function siteOf(map: DefenceMap, rules: Rules): Site {
  const routes = map.routes.map((route) =>
    route.filter((point, at) => String(point) !== String(route[at - 1])),
  );
  const groups = map.waves.flat();
  const isFlown = (_: unknown, index: number): boolean => {
    const users = groups.filter(({ route }) => route === index + 1);
    return users.length > 0 && users.every(({ kind }) => !drives(rules, kind));
  };
  const driven = routes.map((route, index) => (isFlown(route, index) ? [] : route));
  const roadsByRoute = driven.map((route) => route.map(spotOf));
  const roads = roadsByRoute.filter(({ length }) => length > 0);
  const paths = driven.filter(({ length }) => length > 1).map(routeThrough);
  const ends = new Map(routes.flatMap((route) => route.slice(1).slice(-1)).map((end) => [String(end), end]));
  const featuresOf = (wanted: FeatureName): Spot[] =>
    (map.features ?? []).filter(({ kind }) => kind === wanted).map(({ at }) => spotOf(at));
  const tunnels = featuresOf("tunnel");
  return {
    slots: map.slots.map((slot) => ({ ...spotOf(slot), y: slotHeight(map, slot) })),
    roads,
    airways: routes.filter(isFlown).map((route) => route.map(spotOf)),
    entrances: entrancesOf(map, roadsByRoute),
    bases: Array.from(ends.values(), spotOf),
    hills: featuresOf("hill"),
    lamps: featuresOf("lamp"),
    tunnels,
    portals: portalsOf(tunnels, paths),
    crossings: crossingsOf(paths),
    decks: decksOf(featuresOf("drawbridge"), paths),
    besideRoad: besideRoutes(roads),
  };
}
