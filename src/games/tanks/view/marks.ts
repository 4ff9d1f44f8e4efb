import { TICKS_PER_SECOND } from "../../../engine/core/simulation.ts";
import { type Rgb, rgb } from "../../../engine/render/colour.ts";
import type { Effects } from "../../../engine/render/effects.ts";
import { Shape } from "../../../engine/render/effects/sprites.ts";
import type { Placement } from "../../../engine/render/models.ts";
import type { Tank } from "../sim/state.ts";

export const SHIELD_BLUE = rgb("#6fd8ff");
export const WHITE = rgb("#ffffff");
export const GOLD = rgb("#ffd23d");
const CARRIER_RED = rgb("#ff2418");
const DAZE = rgb("#30343f");
const SHIELD_FADE_TICKS = 45;
const BLINK_TICKS = 8;

/** 1 and 0 by turns, for 8 ticks each. In a calm picture it stays half way. */
export function blink(time: number, calm: boolean): number {
  return calm ? 0.5 : 1 - (Math.floor((time * TICKS_PER_SECOND) / BLINK_TICKS) & 1);
}

/** The colour that a tank's condition lays over it, and how much. Each condition has a mark as well. */
export function tintOf(tank: Tank, frozen: boolean, lit: number): [Rgb, number] {
  if (tank.flashing) return [CARRIER_RED, 0.1 + 0.5 * lit];
  if (tank.stunTicks > 0) return [DAZE, 0.5 * lit];
  return [SHIELD_BLUE, frozen ? 0.4 : 0];
}

/** A bubble with sparks that circle it. It flickers before it goes, or fades in a calm picture. */
export function drawShield(
  { air, calm }: Effects,
  { x, z }: Placement,
  ticksLeft: number,
  time: number,
): void {
  const runningOut = calm ? 0.25 + (0.75 * ticksLeft) / SHIELD_FADE_TICKS : 0.55 + 0.4 * Math.sin(time * 18);
  const strength = ticksLeft > SHIELD_FADE_TICKS ? 1 : runningOut;
  air
    .at(Shape.ring, x, 0.55, z)
    .size(1.55, undefined, 0.3)
    .light(SHIELD_BLUE, 0.75 * strength);
  for (let spark = 0; spark < 3; spark++) {
    const angle = (calm ? 0 : time * 5) + (spark * 2 * Math.PI) / 3;
    air
      .at(Shape.star, x + 1.42 * Math.cos(angle), 0.55, z + 1.42 * Math.sin(angle))
      .size(0.42)
      .light(WHITE, strength);
  }
}

/** A starred badge on the shoulder of a tank that carries a power-up. */
export function drawCarrier({ air }: Effects, { x, z }: Placement): void {
  const pin = (shape: Shape, size: number, colour: Rgb): void =>
    air
      .at(shape, x, 1.3, z - 0.75)
      .size(size, size, 0.12, 0.8)
      .paint(colour);
  pin(Shape.disc, 0.56, WHITE);
  pin(Shape.disc, 0.47, CARRIER_RED);
  pin(Shape.star, 0.58, WHITE);
}

/** Stars that circle the turret of a stunned tank. */
export function drawStun({ air, calm }: Effects, { x, z }: Placement, time: number): void {
  for (let star = 0; star < 3; star++) {
    const angle = (calm ? 0.5 : time * 4) + (star * 2 * Math.PI) / 3;
    const [east, south] = [x + 0.85 * Math.cos(angle), z - 0.45 + 0.45 * Math.sin(angle)];
    air.at(Shape.disc, east, 1.6, south).size(0.36, undefined, 0.4).darken(0.75);
    air.at(Shape.star, east, 1.6, south).size(0.62).paint(GOLD);
    air.at(Shape.star, east, 1.6, south).size(0.34).paint(WHITE);
  }
}
