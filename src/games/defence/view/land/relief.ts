import { FEATURE_RULES } from "../../sim/features/table.ts";
import type { DefenceMap } from "../../sim/map.ts";
import { DEPTH, PAD, ROAD_HALF_WIDTH, SCALE, WIDTH } from "../scale.ts";
import { distanceToAny, type Spot, squareGapTo } from "./beside.ts";
import { HILL_HEIGHT } from "./height.ts";
import { isUnderDeck, lakeShapes } from "./lakes.ts";
import { TUNNEL_REACH } from "./road-works.ts";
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
  const raised = slots.filter(({ y }) => y > 0);
  const summits = [...hills, ...raised];
  const level = [...slots.filter(({ y }) => y === 0), ...bases];
  const ashore = [...slots, ...entrances, ...bases, ...dry];

  const distanceToLake = lakeShapes(lakes, site.decks);
  const lakeDistances = new Float32Array(COLUMNS * ROWS);
  const heights = new Float32Array(COLUMNS * ROWS);
  const overTunnel = new Uint8Array(COLUMNS * ROWS);
  for (let tile = 0; tile < heights.length; tile++) {
    const x = ((tile % COLUMNS) + 0.5) * TILE;
    const z = (Math.floor(tile / COLUMNS) + 0.5) * TILE;
    const lake = (lakeDistances[tile] = distanceToLake(x, z));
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
    } else if (road.off > ROAD_HALF_WIDTH + 0.15 && lake < 0 && squareGapTo(ashore, x, z) > 1.25)
      height = -WATER_DEPTH;
    const isSpanned = lake < TILE && !isRoofed && padGap >= 0 && isUnderDeck(site.decks, x, z);
    heights[tile] = isSpanned ? -WATER_DEPTH : height;
  }

  const tileAt = (x: number, z: number): number =>
    x >= 0 && x < WIDTH && z >= 0 && z < DEPTH ? Math.floor(z / TILE) * COLUMNS + Math.floor(x / TILE) : -1;
  const heightAt = (x: number, z: number): number => {
    const tile = tileAt(x, z);
    return tile < 0 ? 0 : (heights[tile] ?? 0);
  };
  return {
    lakeDistance(x, z) {
      // It is asked for every pixel, and only near a shore is the tile's own too rough.
      const rough = lakeDistances[tileAt(x, z)] ?? 0;
      return rough > 1.2 || rough < -2 ? rough : distanceToLake(x, z);
    },
    heightAt,
    isWater: (x, z) => heightAt(x, z) < 0,
    isOverTunnel: (x, z) => overTunnel[tileAt(x, z)] === 1,
  };
}
