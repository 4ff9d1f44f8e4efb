import { MathUtils } from "three";
import { rgb } from "../colour.ts";
import type { Effects } from "../effects.ts";
import type { Placement } from "../models.ts";
import { Shape } from "./sprites.ts";

const GLOW = rgb("#6fd8ff");
const WHITE = rgb("#ffffff");

/** A twinkling star, from which the tank grows at the end. It sets the placement's scale and flash. */
export function drawArrival({ air, ground, calm }: Effects, placement: Placement, share: number): void {
  const twinkle = calm ? 1 : 1.05 + 0.4 * Math.sin(share * 16);
  placement.scale = MathUtils.smoothstep(share, 0.6, 1);
  placement.flash = 1 - placement.scale * placement.scale;
  const strength = placement.flash * (calm ? Math.min(0.9, share * 2.5) : 1);
  ground
    .at(Shape.ring, placement.x, 0.03, placement.z)
    .size(1.9 - share, undefined, 0.25)
    .light(GLOW, share);
  if (!calm)
    air
      .at(Shape.glow, placement.x, 0.6, placement.z)
      .size(1.9)
      .light(GLOW, 0.8 * strength);
  air
    .at(Shape.star, placement.x, 0.6, placement.z)
    .size(1.3 * twinkle)
    .paint(WHITE, strength);
}
