// Where the roads meet drawbridges, tunnels and each other.
import { headingAlong } from "../../../../engine/render/heading.ts";
import { stopsBefore } from "../../sim/features/stops.ts";
import { FEATURE_RULES } from "../../sim/features/table.ts";
import { type Leg, type Route, spotAlong } from "../../sim/route.ts";
import { SCALE, SIM_SCALE } from "../scale.ts";
import { distanceToAny, type Pose, type Spot } from "./beside.ts";

export const TUNNEL_REACH = FEATURE_RULES.tunnel.reach / SCALE;
/** Each leaf of a drawbridge, in world units. */
export const LEAF = { length: 1.125, halfWidth: 0.95 };
/** How finely a road is searched for the ends of tunnels. */
const STEP = 0.08;
/** A tangle of roads has none marked, or it would be all stripes. */
const MOST_CROSSINGS = 40;

/** The two leaves that carry a road over a drawbridge. */
export interface Deck extends Pose {
  /** Which of the map's drawbridges it is part of. */
  readonly bridge: number;
}

/** One for each way in which roads cross a bridge. A bridge that no road crosses lies from west to east. */
export function decksOf(bridges: readonly Spot[], roads: readonly Route[]): Deck[] {
  return bridges.flatMap(({ x, z }, bridge) => {
    const poses = stopsBefore(roads, { x: x * SIM_SCALE, y: z * SIM_SCALE }, 0).flatMap(
      ({ route, distance }) => {
        const road = roads[route];
        if (!road) return [];
        const from = spotOn(road, distance / SIM_SCALE - LEAF.length);
        const to = spotOn(road, distance / SIM_SCALE + LEAF.length);
        const heading = headingAlong(to.x - from.x, to.z - from.z);
        return { x: (from.x + to.x) / 2, z: (from.z + to.z) / 2, heading };
      },
    );
    return distinct(poses.length > 0 ? poses : [{ x, z, heading: Math.PI / 2 }]).map((pose) => ({
      ...pose,
      bridge,
    }));
  });
}

/** Where a road goes into a tunnel or comes out. Each faces the open road. */
export function portalsOf(tunnels: readonly Spot[], roads: readonly Route[]): Pose[] {
  if (tunnels.length === 0) return [];
  const isInside = ({ x, z }: Spot): boolean => distanceToAny(tunnels, x, z) <= TUNNEL_REACH;
  const portals: Pose[] = [];
  for (const road of roads) {
    let last = spotOn(road, 0);
    for (let along = STEP; along < road.length / SIM_SCALE; along += STEP) {
      const spot = spotOn(road, along);
      if (isInside(spot) !== isInside(last)) {
        const [inner, outer] = isInside(spot) ? [spot, last] : [last, spot];
        portals.push({ ...outer, heading: headingAlong(outer.x - inner.x, outer.z - inner.z) });
      }
      last = spot;
    }
  }
  return distinct(portals);
}

/** Where two straight stretches of road cross, clear of their corners. */
export function crossingsOf(roads: readonly Route[]): Spot[] {
  const legs = roads.flatMap((road) => road.legs);
  const isInside = ({ from, to }: Leg, share: number): boolean =>
    Math.min(share, 1 - share) * (to - from) > SIM_SCALE;
  const crossings = legs.flatMap((one, index) =>
    legs.slice(0, index).flatMap((other) => {
      const cross = one.east * other.south - one.south * other.east;
      const [east, south] = [other.x - one.x, other.y - one.y];
      const share = (east * other.south - south * other.east) / cross;
      if (!isInside(one, share) || !isInside(other, (east * one.south - south * one.east) / cross)) return [];
      return { x: (one.x + share * one.east) / SIM_SCALE, z: (one.y + share * one.south) / SIM_SCALE };
    }),
  );
  return crossings.length > MOST_CROSSINGS ? [] : crossings;
}

/** The spot so far ahead of a pose, and so far to its right. */
export function spotFrom({ x, z, heading }: Pose, ahead: number, right = 0): Spot {
  const [sine, cosine] = [Math.sin(heading), Math.cos(heading)];
  return { x: x + sine * ahead + cosine * right, z: z - cosine * ahead + sine * right };
}

function spotOn(road: Route, along: number): Spot {
  const { x, y } = spotAlong(road, along * SIM_SCALE);
  return { x: x / SIM_SCALE, z: y / SIM_SCALE };
}

/** Routes share stretches of road. */
function distinct(poses: readonly Pose[]): Pose[] {
  const isSame = (one: Pose, other: Pose): boolean =>
    Math.hypot(one.x - other.x, one.z - other.z) < 0.3 &&
    Math.abs(Math.sin(one.heading - other.heading)) < 0.3;
  return poses.filter((pose, index) => poses.findIndex((other) => isSame(pose, other)) === index);
}
