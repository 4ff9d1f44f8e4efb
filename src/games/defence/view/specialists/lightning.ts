import { Vector3 } from "three";
import type { Rgb } from "../../../../engine/render/colour.ts";
import type { Billboards } from "../billboards.ts";
import { CORE } from "../shots.ts";
import { scatter } from "./strokes.ts";

/** The length of one straight piece, and how far its ends stray, in world units. */
const [PIECE, STRAY] = [0.5, 0.28];
const [last, next, fork] = [new Vector3(), new Vector3(), new Vector3()];

/** A jagged line with short forks. One `seed` always gives the same shape. */
export function drawLightning(
  billboards: Billboards,
  from: Vector3,
  to: Vector3,
  colour: Rgb,
  opacity: number,
  seed: number,
): void {
  const pieces = Math.max(3, Math.round(from.distanceTo(to) / PIECE));
  const stray = (point: Vector3, index: number, most: number): Vector3 =>
    billboards.beside(
      point,
      most * (2 * scatter(seed + index) - 1),
      most * (2 * scatter(seed + index + 0.5) - 1),
      point,
    );
  for (const isCore of [false, true]) {
    const width = isCore ? 0.07 : 0.2;
    billboards.paint(isCore ? CORE : colour, isCore ? opacity : 0.8 * opacity);
    last.copy(from);
    for (let piece = 1; piece <= pieces; piece++) {
      next.lerpVectors(from, to, piece / pieces);
      if (piece < pieces) stray(next, piece, STRAY);
      billboards.line(last, next, width);
      if (piece % 3 === 2) billboards.line(last, stray(fork.copy(next), -piece, 2 * STRAY), width / 2);
      last.copy(next);
    }
  }
}
