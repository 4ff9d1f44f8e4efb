import type { DefenceMap, Point } from "../../sim/map.ts";
import type { Rules } from "../../sim/rules.ts";
import { drives } from "../../sim/special-enemies/table.ts";
import { besideRoutes, type Spot } from "./beside.ts";
import { DEPTH, ROAD_HALF_WIDTH, SCALE, WIDTH } from "../scale.ts";
import { type Theme, THEME_LOOKS } from "./themes.ts";
import { plantWoods, type Prop } from "./woods.ts";

/** Land and water are built from squares of this side. */
export const TILE = 0.25;

/** Where a map's roads, water, slots and scenery are, in world units. */
export interface MapLayout {
  readonly theme: Theme;
  readonly slots: readonly Spot[];
  /** Routes that something drives on. The others are only flown. */
  readonly roads: readonly (readonly Spot[])[];
  readonly airways: readonly (readonly Spot[])[];
  readonly plants: readonly Prop[];
  /** The plants and the landmarks. */
  readonly props: readonly Prop[];
  /** Below 0 in a lake, and roughly the distance to one outside. */
  lakeDistance(x: number, z: number): number;
  isWater(x: number, z: number): boolean;
}

export function spotOf([x, y]: Point): Spot {
  return { x: x / SCALE, z: y / SCALE };
}

export function layOutMap(map: DefenceMap, rules: Rules): MapLayout {
  const theme = THEME_LOOKS[map.theme];
  const slots = map.slots.map(spotOf);
  const routes = map.routes.map((route) => route.map(spotOf));
  const groups = map.waves.flat();
  const isFlown = (_: unknown, index: number): boolean => {
    const users = groups.filter(({ route }) => route === index + 1);
    return users.length > 0 && users.every(({ kind }) => !drives(rules, kind));
  };
  const roads = routes.filter((route, index) => !isFlown(route, index));
  const besideRoad = besideRoutes(roads);
  const ends = [...roads.flatMap((road) => road.slice(0, 1)), ...routes.flatMap((route) => route.slice(-1))];
  const landmarks = map.landmarks.map(({ kind, at }): Prop => ({
    ...spotOf(at),
    name: kind,
    scale: 1,
    tone: 1,
    flipped: false,
  }));
  const dry = [...slots, ...ends, ...landmarks.filter(({ name }) => name !== "ship")];

  const lakeDistance = (x: number, z: number): number => {
    let least = Infinity;
    for (const [east, south, width, height] of map.lakes) {
      const reach = Math.hypot((x * SCALE - east) / width, (z * SCALE - south) / height);
      least = Math.min(least, ((reach - 0.5) * Math.min(width, height)) / SCALE);
    }
    return least + 0.16 * Math.sin(x * 1.7 + 2 * Math.sin(z * 1.3));
  };
  const water = Array.from({ length: (WIDTH * DEPTH) / TILE ** 2 }, (_, tile) => {
    const [x, z] = [((tile % (WIDTH / TILE)) + 0.5) * TILE, (Math.floor(tile / (WIDTH / TILE)) + 0.5) * TILE];
    return (
      lakeDistance(x, z) < 0 && besideRoad(x, z).off > ROAD_HALF_WIDTH + 0.15 && isClear(dry, x, z, 1.25)
    );
  });
  const isWater = (x: number, z: number): boolean =>
    x >= 0 && x < WIDTH && (water[Math.floor(z / TILE) * (WIDTH / TILE) + Math.floor(x / TILE)] ?? false);

  const inPlay = [...slots, ...ends];
  const plants = plantWoods(
    theme,
    map.slots.length + 31 * map.waves.length,
    (x, z) =>
      besideRoad(x, z).off > ROAD_HALF_WIDTH + 0.75 &&
      lakeDistance(x, z) > 0.6 &&
      isClear(inPlay, x, z, 1.9) &&
      isClear(landmarks, x, z, 1.7),
  );
  return {
    theme,
    slots,
    roads,
    airways: routes.filter(isFlown),
    plants,
    props: [...landmarks, ...plants],
    lakeDistance,
    isWater,
  };
}

function isClear(spots: readonly Spot[], x: number, z: number, gap: number): boolean {
  return spots.every((spot) => Math.max(Math.abs(spot.x - x), Math.abs(spot.z - z)) > gap);
}
