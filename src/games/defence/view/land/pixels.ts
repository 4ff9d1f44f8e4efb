// The pixels of the picture of the ground, one to a voxel.
import { MathUtils } from "three";
import { createRandom, randomBetween } from "../../../../engine/core/random.ts";
import type { Rgb } from "../../../../engine/render/colour.ts";
import { VOXELS } from "../../../../engine/render/voxels.ts";
import { DEPTH, WIDTH } from "../scale.ts";
import type { Spot } from "./beside.ts";
import type { SceneryBox } from "./scenery.ts";

export const [COLUMNS, ROWS] = [WIDTH * VOXELS, DEPTH * VOXELS];
export const PIXELS = COLUMNS * ROWS;

const random = createRandom(1);
/** A value from 0 to 1 for each pixel. */
export const NOISES = new Float32Array(PIXELS).map(() => randomBetween(random, 0, 1));

/** `noise` runs from 0 to 1, and differs for each pixel. */
export type Painter<Value = Rgb> = (x: number, z: number, noise: number) => Value;

export function eastOf(pixel: number): number {
  return ((pixel % COLUMNS) + 0.5) / VOXELS;
}

export function southOf(pixel: number): number {
  return (Math.floor(pixel / COLUMNS) + 0.5) / VOXELS;
}

/** The nearest one, for a point beyond the field. */
export function pixelAt(x: number, z: number): number {
  const { clamp } = MathUtils;
  return clamp(Math.floor(z * VOXELS), 0, ROWS - 1) * COLUMNS + clamp(Math.floor(x * VOXELS), 0, COLUMNS - 1);
}

/** Visits the pixels within `reach` of a spot, with the distance of each. */
export function forPixelsNear(
  { x, z }: Spot,
  reach: number,
  visit: (pixel: number, away: number) => void,
): void {
  forPixels(x - reach, z - reach, 2 * reach, 2 * reach, (pixel) => {
    const away = Math.sqrt((eastOf(pixel) - x) ** 2 + (southOf(pixel) - z) ** 2);
    if (away < reach) visit(pixel, away);
  });
}

/** Visits the pixels under a box that is moved so far east and south. */
export function forPixelsUnder(
  { from, size, turn }: SceneryBox,
  east: number,
  south: number,
  visit: (pixel: number) => void,
): void {
  if (!turn) {
    forPixels(from[0] + east, from[2] + south, size[0], size[2], visit);
    return;
  }
  const [sine, cosine] = [Math.sin(turn.heading), Math.cos(turn.heading)];
  const [right, back] = [from[0] + size[0] / 2 - turn.x, from[2] + size[2] / 2 - turn.z];
  const x = turn.x + east + right * cosine - back * sine;
  const z = turn.z + south + right * sine + back * cosine;
  forPixelsNear({ x, z }, (size[0] + size[2]) / 2, (pixel) => {
    const [offX, offZ] = [eastOf(pixel) - x, southOf(pixel) - z];
    if (
      Math.abs(offX * cosine + offZ * sine) < size[0] / 2 &&
      Math.abs(offZ * cosine - offX * sine) < size[2] / 2
    )
      visit(pixel);
  });
}

function forPixels(x: number, z: number, width: number, depth: number, visit: (pixel: number) => void): void {
  const right = Math.min(COLUMNS, Math.round((x + width) * VOXELS));
  const bottom = Math.min(ROWS, Math.round((z + depth) * VOXELS));
  for (let row = Math.max(0, Math.round(z * VOXELS)); row < bottom; row++)
    for (let column = Math.max(0, Math.round(x * VOXELS)); column < right; column++)
      visit(row * COLUMNS + column);
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const { lerp } = MathUtils;
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)];
}
