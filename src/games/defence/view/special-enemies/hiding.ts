import { rgb } from "../../../../engine/render/colour.ts";
import type { Effects } from "../../../../engine/render/effects.ts";
import { Shape } from "../../../../engine/render/effects/sprites.ts";
import type { Placement } from "../../../../engine/render/models.ts";
import { type DefenceState, type Enemy, traitsNow } from "../../sim/state.ts";

export const GHOST_LIGHT = rgb("#e4dcff");
const GHOST_SHADE = rgb("#2f2260");
const RIPPLES = 2;
const MOTES = 5;

export function isHidden(state: DefenceState, enemy: Enemy): boolean {
  const { status } = enemy;
  return status !== undefined && status.revealedUntil <= state.tick && traitsNow(state, enemy).hides === true;
}

/** Air that ripples where a hidden enemy is. It is both light and dark, so that it shows on any road. */
export function drawShimmer(
  { ground, calm }: Effects,
  { x, z }: Placement,
  time: number,
  inCrowd: boolean,
): void {
  ground.at(Shape.disc, x, 0.03, z).size(0.85, undefined, 0.7).paint(GHOST_SHADE, 0.2);
  if (inCrowd) return;
  for (let ripple = 0; ripple < RIPPLES; ripple++) {
    const share = ((calm ? 0.25 : 0.9 * time) + ripple / RIPPLES) % 1;
    const [radius, strength] = [0.35 + 0.65 * share, Math.sin(Math.PI * share)];
    ground
      .at(Shape.ring, x, 0.035, z)
      .size(radius + 0.08, undefined, 0.2)
      .paint(GHOST_SHADE, 0.35 * strength);
    ground
      .at(Shape.ring, x, 0.04, z)
      .size(radius, undefined, 0.2)
      .paint(GHOST_LIGHT, 0.55 * strength);
  }
  for (let mote = 0; mote < MOTES; mote++) {
    const share = ((calm ? 0 : 0.7 * time) + mote / MOTES) % 1;
    const angle = 2.4 * mote + 2 * share;
    ground
      .at(Shape.mote, x + 0.5 * Math.cos(angle), 0.1 + 0.8 * share, z + 0.5 * Math.sin(angle))
      .size(0.06)
      .paint(GHOST_LIGHT, 0.8 * Math.sin(Math.PI * share));
  }
}
