import { TICKS_PER_SECOND } from "../../../../engine/core/simulation.ts";
import { rgb } from "../../../../engine/render/colour.ts";
import { SPARKS } from "../../../../engine/render/effects/bursts.ts";
import { placementAt } from "../../../../engine/render/models.ts";
import { ABILITIES, type Brood } from "../../sim/special-enemies/table.ts";
import type { FieldParts } from "../field-parts.ts";

const PINK = rgb("#f0288c");
/** Radians between neighbours, which spreads any number of them evenly. */
const GOLDEN_ANGLE = 2.4;

/** Throws a destroyed enemy's load into the air. Each one lands at the tick at which the rules put it on the road. */
export function showSplit(
  { effects, models }: FieldParts,
  { kind, count }: Brood,
  x: number,
  z: number,
  heading: number,
): void {
  effects.ripple(x, z, 2.6, PINK, 0.5);
  effects.burst({ ...SPARKS, count: 10, colours: [PINK], size: 0.2 }, x, 0.6, z);
  const placement = placementAt();
  for (let index = 1; index < count; index++) {
    const seconds = (index * ABILITIES.launch.gapTicks) / TICKS_PER_SECOND;
    const angle = heading + GOLDEN_ANGLE * index;
    effects.during(seconds, (share) => {
      const arc = 4 * share * (1 - share);
      // They spread out too, since from straight above height does not show.
      const out = (0.9 + 0.7 * seconds) * Math.sqrt(arc);
      placement.x = x + out * Math.sin(angle);
      placement.y = (0.6 + 2 * seconds) * arc;
      placement.z = z - out * Math.cos(angle);
      placement.heading = heading + 2 * Math.PI * share;
      placement.scale = 1 + 0.25 * arc;
      models[kind].draw(placement);
    });
  }
}
