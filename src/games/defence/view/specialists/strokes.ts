// Small shapes that several of the specialists' pictures share.
import { Vector3 } from "three";
import type { Rgb } from "../../../../engine/render/colour.ts";
import type { Effects } from "../../../../engine/render/effects.ts";
import type { Billboards } from "../billboards.ts";
import { CORE, OUTLINE } from "../shots.ts";

/** What the specialists draw with. */
export interface Painters {
  readonly effects: Effects;
  readonly billboards: Billboards;
}

const EDGE = 0.08;
const [one, other] = [new Vector3(), new Vector3()];

/** With a dark edge, so that it shows on a pale road too. */
export function edgedLine(
  billboards: Billboards,
  from: Vector3,
  to: Vector3,
  width: number,
  colour: Rgb,
  opacity = 1,
): void {
  billboards.paint(OUTLINE, 0.7 * opacity).line(from, to, width + EDGE);
  billboards.paint(colour, opacity).line(from, to, width);
}

/** An enemy shows through all of it but the thin white core. */
export function beam(
  billboards: Billboards,
  from: Vector3,
  to: Vector3,
  width: number,
  colour: Rgb,
  opacity: number,
): void {
  billboards.paint(colour, 0.7 * opacity).line(from, to, width);
  billboards.paint(CORE, opacity).line(from, to, width / 4);
}

/** Lines through one point, evenly spread over half a turn from `angle`. */
export function spokes(
  billboards: Billboards,
  at: Vector3,
  count: number,
  angle: number,
  radius: number,
  width: number,
): void {
  for (let spoke = 0; spoke < count; spoke++) {
    const turn = angle + (Math.PI * spoke) / count;
    const [right, up] = [radius * Math.cos(turn), radius * Math.sin(turn)];
    billboards.line(billboards.beside(at, right, up, one), billboards.beside(at, -right, -up, other), width);
  }
}

/** From 0 to 1, and always the same for one seed. */
export function scatter(seed: number): number {
  const wave = Math.sin(seed * 12.9898) * 43758.5453;
  return wave - Math.floor(wave);
}
