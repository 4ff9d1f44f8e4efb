import { headingAlong } from "../../../../engine/render/heading.ts";
import type { DefenceMap } from "../../sim/map.ts";
import { DEPTH, WIDTH } from "../scale.ts";
import type { Pose, Spot } from "./beside.ts";

/** A road that starts further than this from every edge comes out of the ground. */
const INLAND = 4;
export const MOUTH_RADIUS = 1.1;

/** Where one or more roads start. */
export interface Entrance extends Pose {
  /** A mouth in the ground, and not a gate. */
  readonly isMouth: boolean;
  /** The first wave that comes out of it, or Infinity. */
  readonly opensAt: number;
}

/** The first wave that uses a route, which is counted from 0. A map with no waves yet has nothing shut. */
function firstWaveOn({ waves }: DefenceMap, route: number): number {
  if (waves.every((groups) => groups.length === 0)) return 1;
  return waves.findIndex((groups) => groups.some((group) => group.route === route + 1)) + 1 || Infinity;
}

/** `roads` are in the order of the map's routes, and empty for one that is only flown. */
export function entrancesOf(map: DefenceMap, roads: readonly (readonly Spot[])[]): Entrance[] {
  const byPlace = new Map<string, Entrance>();
  roads.forEach(([first, second], route) => {
    if (!first) return;
    const { x, z } = first;
    const opensAt = firstWaveOn(map, route);
    const other = byPlace.get(`${x} ${z}`);
    if (other && other.opensAt < opensAt) return;
    const heading = second ? headingAlong(second.x - x, second.z - z) : Math.PI;
    const isMouth = Math.min(x, z, WIDTH - x, DEPTH - z) > INLAND;
    byPlace.set(`${x} ${z}`, { x, z, heading, isMouth, opensAt });
  });
  return [...byPlace.values()];
}
