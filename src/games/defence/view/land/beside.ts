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
      (leg) => besideLeg(leg, column + 0.5, row + 0.5).off <= REACH + Math.SQRT1_2,
    ));
    let nearest = FAR_OFF;
    for (const leg of near) {
      const beside = besideLeg(leg, x, z);
      if (beside.off < nearest.off) nearest = beside;
    }
    return nearest;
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

function besideLeg({ from, east, south, length, start }: Leg, x: number, z: number): Beside {
  const gone = MathUtils.clamp(((x - from.x) * east + (z - from.z) * south) / length, 0, length);
  const onX = from.x + (east * gone) / length;
  const onZ = from.z + (south * gone) / length;
  return {
    off: Math.sqrt((x - onX) * (x - onX) + (z - onZ) * (z - onZ)),
    along: start + gone,
    x: onX,
    z: onZ,
  };
}
