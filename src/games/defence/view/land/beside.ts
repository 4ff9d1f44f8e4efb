import { MathUtils } from "three";
import { DEPTH, ROAD_HALF_WIDTH, WIDTH } from "../scale.ts";

/** Nothing is drawn by its distance from a route that is farther off than this. */
const REACH = ROAD_HALF_WIDTH + 0.8;

export interface Spot {
  readonly x: number;
  readonly z: number;
}

/** A spot, and a way from it in radians clockwise from north. */
export interface Pose extends Spot {
  readonly heading: number;
}

/** Where a point lies beside a route: how far `off` it, how far `along`, and the route's nearest spot. */
export interface Beside extends Spot {
  readonly off: number;
  readonly along: number;
}

const FAR_OFF: Beside = { off: Infinity, along: 0, x: Infinity, z: Infinity };

interface Leg {
  readonly from: Spot;
  readonly east: number;
  readonly south: number;
  readonly length: number;
  /** How far along its route it starts. */
  readonly start: number;
}

/**
 * Returns a function that says where a point of the field lies beside the nearest of these routes. It is asked for
 * every pixel, so each square of the field keeps the few legs that come within reach of it.
 */
export function besideRoutes(routes: readonly (readonly Spot[])[]): (x: number, z: number) => Beside {
  const legs = routes.flatMap(legsOf);
  const squares: Leg[][] = [];
  return (x, z) => {
    const column = MathUtils.clamp(Math.floor(x), 0, WIDTH - 1);
    const row = MathUtils.clamp(Math.floor(z), 0, DEPTH - 1);
    const near = (squares[row * WIDTH + column] ??= legs.filter(
      (leg) => squaredOff(leg, column + 0.5, row + 0.5) <= (REACH + Math.SQRT1_2) ** 2,
    ));
    // Only the nearest gets an object, since there can be many legs.
    let nearest = near[0];
    if (near.length > 1) {
      let least = Infinity;
      for (const leg of near) {
        const off = squaredOff(leg, x, z);
        if (off >= least) continue;
        least = off;
        nearest = leg;
      }
    }
    return nearest ? besideLeg(nearest, x, z) : FAR_OFF;
  };
}

/** How far a point is from the nearest of these spots. */
export function distanceToAny(spots: readonly Spot[], x: number, z: number): number {
  let least = Infinity;
  for (const spot of spots)
    least = Math.min(least, (spot.x - x) * (spot.x - x) + (spot.z - z) * (spot.z - z));
  return Math.sqrt(least);
}

/** Half the side of the largest square round a point that holds none of these spots. */
export function squareGapTo(spots: readonly Spot[], x: number, z: number): number {
  let least = Infinity;
  for (const spot of spots) least = Math.min(least, Math.max(Math.abs(spot.x - x), Math.abs(spot.z - z)));
  return least;
}

function legsOf(route: readonly Spot[]): Leg[] {
  let end = 0;
  return route.slice(1).map((to, index) => {
    const from = route[index] ?? to;
    const [east, south] = [to.x - from.x, to.z - from.z];
    const [start, length] = [end, Math.sqrt(east * east + south * south)];
    end += length;
    return { from, east, south, length, start };
  });
}

/** The share of a leg that lies before its nearest spot. */
function shareOf({ from, east, south, length }: Leg, x: number, z: number): number {
  return MathUtils.clamp(((x - from.x) * east + (z - from.z) * south) / (length * length), 0, 1);
}

function squaredOff(leg: Leg, x: number, z: number): number {
  const share = shareOf(leg, x, z);
  return (x - leg.from.x - share * leg.east) ** 2 + (z - leg.from.z - share * leg.south) ** 2;
}

function besideLeg(leg: Leg, x: number, z: number): Beside {
  const share = shareOf(leg, x, z);
  const onX = leg.from.x + share * leg.east;
  const onZ = leg.from.z + share * leg.south;
  const off = Math.sqrt((x - onX) ** 2 + (z - onZ) ** 2);
  return { off, along: leg.start + share * leg.length, x: onX, z: onZ };
}
