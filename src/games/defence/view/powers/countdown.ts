import { TICKS_PER_SECOND } from "../../../../engine/core/simulation.ts";
import { rgb } from "../../../../engine/render/colour.ts";
import type { Effects } from "../../../../engine/render/effects.ts";
import { Shape } from "../../../../engine/render/effects/sprites.ts";

/** Whatever is the player's own. */
export const OWN_YELLOW = rgb("#ffd23d");
const [BACK, ALARM, WHITE] = [rgb("#141926"), rgb("#d41f12"), rgb("#ffffff")];
const LAST_SECONDS = 3;

/** The seconds that a power has left, on a disc up the screen from it. The last few are larger, on red. */
export function drawCountdown(effects: Effects, x: number, z: number, rise: number, ticksLeft: number): void {
  const { air, screenUp } = effects;
  const seconds = Math.max(1, Math.ceil(ticksLeft / TICKS_PER_SECOND));
  const isEnding = seconds <= LAST_SECONDS;
  const [east, south] = [x + screenUp.x * rise, z + screenUp.y * rise];
  air.at(Shape.disc, east, 0.9, south).size(0.58, undefined, 0.08).paint(OWN_YELLOW);
  air
    .at(Shape.disc, east, 0.9, south)
    .size(0.5, undefined, 0.08)
    .paint(isEnding ? ALARM : BACK);
  air.write(String(seconds), east, 0.9, south, isEnding ? 0.13 : 0.1, WHITE, 1);
}
