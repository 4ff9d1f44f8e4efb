import { FEATURE_RULES } from "../../sim/features/table.ts";
import type { DefenceMap } from "../../sim/map.ts";
import { DEPTH, PAD, ROAD_HALF_WIDTH, SCALE, WIDTH } from "../scale.ts";
import { distanceToAny, type Spot, squareGapTo } from "./beside.ts";
import { HILL_HEIGHT } from "./height.ts";
import { LEAF, TUNNEL_REACH } from "./road-works.ts";
import type { Site } from "./site.ts";

/** Land and water are built from squares of this side. */
export const TILE = 0.25;
export const WATER_DEPTH = 0.25;
export const ROOF = { height: 1.25, halfWidth: 1.15 };
export const HILL_REACH = FEATURE_RULES.hill.reach / SCALE;
const [COLUMNS, ROWS] = [WIDTH / TILE, DEPTH / TILE];
/** The width and the height of each terrace of a hill. */
const TERRACE = 0.375;
/** A tunnel runs through a mound. */
const MOUND_HEIGHT = 0.75;
/** How far the straight part of the water under a drawbridge reaches to each side. */
const MOAT = 1.6;

/** The lie of the land. */
export interface Relief {
  /** Below 0 in a lake, and roughly the distance to one outside. */
  readonly lakeDistance: (x: number, z: number) => number;
  /** It is 0 beyond the field. */
  readonly heightAt: (x: number, z: number) => number;
  readonly isWater: (x: number, z: number) => boolean;
  /** Whether the ground there is raised by a tunnel, and not by a hill. */
  readonly isOverTunnel: (x: number, z: number) => boolean;
}

/** Water keeps clear of the site, and of what else must stay `dry`. */
export function reliefOf(site: Site, lakes: DefenceMap["lakes"], dry: readonly Spot[]): Relief {
  const { slots, entrances, bases, hills, tunnels, besideRoad } = site;
  const decks = site.decks.map(({ x, z, heading }) => ({
    x,
    z,
    sine: Math.sin(heading),
    cosine: Math.cos(heading),
  }));
  const raised = slots.filter(({ y }) => y > 0);
  const summits = [...hills, ...raised];
  const level = [...slots.filter(({ y }) => y === 0), ...bases];
  const ashore = [...slots, ...entrances, ...bases, ...dry];

  const lakeDistance = (x: number, z: number): number => {
    let least = Infinity;
    for (const lake of lakes) {
      const [east, south] = [(x * SCALE - lake[0]) / lake[2], (z * SCALE - lake[1]) / lake[3]];
      least = Math.min(
        least,
        ((Math.sqrt(east * east + south * south) - 0.5) * Math.min(lake[2], lake[3])) / SCALE,
      );
    }
    for (const deck of decks) {
      const along = (x - deck.x) * deck.sine - (z - deck.z) * deck.cosine;
      const aside = Math.max(0, Math.abs((x - deck.x) * deck.cosine + (z - deck.z) * deck.sine) - MOAT);
      least = Math.min(least, Math.sqrt(along * along + aside * aside) - LEAF.length);
    }
    return Math.abs(least) > 2 ? least : least + 0.16 * Math.sin(x * 1.7 + 2 * Math.sin(z * 1.3));
  };
  const isUnderDeck = (x: number, z: number): boolean =>
    decks.some(
      (deck) =>
        Math.abs((x - deck.x) * deck.sine - (z - deck.z) * deck.cosine) < LEAF.length - 0.1 &&
        Math.abs((x - deck.x) * deck.cosine + (z - deck.z) * deck.sine) < LEAF.halfWidth + 0.4,
    );

  const heights = new Float32Array(COLUMNS * ROWS);
  const overTunnel = new Uint8Array(COLUMNS * ROWS);
  for (let tile = 0; tile < heights.length; tile++) {
    const [x, z] = [((tile % COLUMNS) + 0.5) * TILE, (Math.floor(tile / COLUMNS) + 0.5) * TILE];
    const road = besideRoad(x, z);
    const isRoofed = distanceToAny(tunnels, road.x, road.z) <= TUNNEL_REACH;
    const padGap = squareGapTo(raised, x, z) - PAD.halfWidth;
    // The top is as wide round each slot on it as round its middle.
    const hill =
      HILL_HEIGHT - TERRACE * Math.max(0, Math.ceil((distanceToAny(summits, x, z) - HILL_REACH) / TERRACE));
    const mound = Math.max(
      Math.min(MOUND_HEIGHT, TILE * Math.ceil((TUNNEL_REACH - distanceToAny(tunnels, x, z)) / TERRACE)),
      isRoofed ? ROOF.height - 2 * TILE * Math.max(0, Math.ceil((road.off - ROOF.halfWidth) / TILE)) : 0,
    );
    let height = Math.max(0, hill, mound);
    if (height > 0) {
      // Open roads, and whatever stands on the plain, lie in cuttings.
      const roadGap = isRoofed ? Infinity : road.off - ROAD_HALF_WIDTH - 0.2;
      const roadLimit = TERRACE * Math.max(0, Math.ceil(roadGap / TILE));
      const gap = Math.min(
        squareGapTo(level, x, z),
        isRoofed ? Infinity : squareGapTo(entrances, x, z) - 0.3,
      );
      height = Math.min(
        height,
        roadLimit,
        2 * TERRACE * Math.max(0, Math.ceil((gap - PAD.halfWidth - 0.1) / TILE)),
      );
      if (padGap < 0) height = HILL_HEIGHT;
      else if (height > 0 && mound > hill) overTunnel[tile] = 1;
    } else if (
      road.off > ROAD_HALF_WIDTH + 0.15 &&
      lakeDistance(x, z) < 0 &&
      squareGapTo(ashore, x, z) > 1.25
    )
      height = -WATER_DEPTH;
    heights[tile] = isUnderDeck(x, z) && !isRoofed && padGap >= 0 ? -WATER_DEPTH : height;
  }

  const tileAt = (x: number, z: number): number =>
    x >= 0 && x < WIDTH && z >= 0 && z < DEPTH ? Math.floor(z / TILE) * COLUMNS + Math.floor(x / TILE) : -1;
  const heightAt = (x: number, z: number): number => {
    const tile = tileAt(x, z);
    return tile < 0 ? 0 : (heights[tile] ?? 0);
  };
  return {
    lakeDistance,
    heightAt,
    isWater: (x, z) => heightAt(x, z) < 0,
    isOverTunnel: (x, z) => overTunnel[tileAt(x, z)] === 1,
  };
}
