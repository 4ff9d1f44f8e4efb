import { type Rgb, rgb } from "../../../../engine/render/colour.ts";
import { type Burst, type Effects, WHITE_HOT } from "../../../../engine/render/effects.ts";
import { SPARKS } from "../../../../engine/render/effects/bursts.ts";
import { Shape } from "../../../../engine/render/effects/sprites.ts";
import type { Placement } from "../../../../engine/render/models.ts";
import { showShockRing } from "./blasts.ts";

/** How long a tower takes to leap, turn once and land as a specialist. */
export const FORK_TICKS = 36;
const GOLD = rgb("#ffc733");
const FOUNTAIN: Burst = {
  ...SPARKS,
  count: 26,
  size: 0.2,
  life: 1.1,
  spread: 0.7,
  outward: 6,
  up: 15,
  delay: 0.35,
};
const STARS = 8;

/** A column of light, with stars that wind up it. `y` is the ground's height. */
export function showFork(effects: Effects, x: number, y: number, z: number, colour: Rgb): void {
  effects.burst({ ...FOUNTAIN, colours: [GOLD, WHITE_HOT, colour] }, x, y + 0.6, z);
  showShockRing(effects, x, z, 3.4, GOLD);
  effects.ripple(x, z, 5, colour, 0.9);
  effects.flash(x, y + 1, z, 3, WHITE_HOT, 0.3);
  effects.shake(0.06);
  effects.during(1.2, (age) => {
    const strength = Math.min(1, 8 * age, 2.5 * (1 - age));
    effects.air
      .at(Shape.glow, x, y + 2, z)
      .size(1.3, 3.6)
      .light(colour, (effects.calm ? 0.3 : 0.9) * strength);
    for (let star = 0; star < STARS; star++) {
      const angle = 5 * age + (2 * Math.PI * star) / STARS;
      effects.air
        .at(Shape.star, x + 1.4 * Math.cos(angle), y + 0.3 + 3 * age, z + 1.4 * Math.sin(angle))
        .size(0.42 * strength)
        .paint(star % 2 ? GOLD : WHITE_HOT, strength);
    }
  });
}

/** `share` runs from 0 to 1 over `FORK_TICKS`. */
export function poseFork(placement: Placement, share: number): void {
  const leap = 4 * share * (1 - share);
  placement.y += 0.9 * leap;
  placement.scale = 1 + 0.25 * leap;
  placement.heading -= 2 * Math.PI * (1 - share) ** 2;
  placement.flash = 0.9 * (1 - share) ** 2;
}
