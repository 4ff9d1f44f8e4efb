import { headingAlong } from "../../../../engine/render/heading.ts";
import { UNIT } from "../../sim/map.ts";
import { nearestOn } from "../../sim/route.ts";
import type { Spot } from "../../sim/spot.ts";
import { type DefenceState, roadsOf } from "../../sim/state.ts";

/** A leg that passes this near has a say in the heading, so at a corner a barricade stands aslant. */
const CORNER = 35 * UNIT;

/** The heading of the road at a spot on it. A barricade with this heading lies across the road. */
export function barricadeHeadingAt(state: DefenceState, spot: Spot): number {
  const [nearest] = roadsOf(state)
    .flatMap(({ legs }) => legs.map((leg, index) => ({ legs, index, gap: nearestOn(leg, spot).squaredGap })))
    .sort((one, other) => one.gap - other.gap);
  if (!nearest) return 0;
  let [east, south] = [0, 0];
  for (const leg of nearest.legs.slice(Math.max(0, nearest.index - 1), nearest.index + 2)) {
    const say = Math.max(0, CORNER - Math.sqrt(nearestOn(leg, spot).squaredGap));
    east += (say * leg.east) / (leg.to - leg.from);
    south += (say * leg.south) / (leg.to - leg.from);
  }
  return headingAlong(east, south);
}
