import { type Rgb, rgb } from "../../../../engine/render/colour.ts";
import { SLANT } from "../../../../engine/render/scene/lighting.ts";
import { VOXELS } from "../../../../engine/render/voxels.ts";
import { groundPainter } from "./ground-colours.ts";
import type { MapLayout } from "./map-layout.ts";
import { Night } from "./night.ts";
import { padBoxes } from "./pads.ts";
import {
  COLUMNS,
  eastOf,
  forPixelsNear,
  forPixelsUnder,
  mix,
  NOISES,
  pixelAt,
  PIXELS,
  ROWS,
  southOf,
} from "./pixels.ts";
import { type SceneryBox, sceneryBoxes, topOf } from "./scenery.ts";
import { thumbnailBoxes } from "./thumbnail-boxes.ts";

/** What a shadow leaves of each colour. */
const SHADOW: Rgb = [0.74, 0.78, 0.86];
const SUNLIT: Rgb = [1, 1, 1];
/** How far the floor of a wood reaches from each plant. */
const LITTER = 0.85;

/** The ground from above by day, four bytes to a pixel, with its own shadows and those of these boxes painted in. */
export function paintGround(layout: MapLayout, boxes: readonly SceneryBox[]): Uint8ClampedArray<ArrayBuffer> {
  const wooded = new Float32Array(PIXELS);
  for (const plant of layout.plants)
    forPixelsNear(plant, LITTER, (pixel, away) => (wooded[pixel] = (wooded[pixel] ?? 0) + 1 - away / LITTER));
  const shaded = shadowsOf(layout, boxes);

  const data = new Uint8ClampedArray(4 * PIXELS).fill(255);
  const [colourAt, floor] = [groundPainter(layout), rgb(layout.theme.land[0])];
  for (let pixel = 0; pixel < PIXELS; pixel++) {
    const open = colourAt(eastOf(pixel), southOf(pixel), NOISES[pixel] ?? 0);
    const litter = wooded[pixel] ?? 0;
    const colour = litter > 0 ? mix(open, floor, Math.min(0.85, 1.3 * litter)) : open;
    setPixel(data, pixel, colour, shaded[pixel] ? SHADOW : SUNLIT);
  }
  return data;
}

/** A map's thumbnail: the ground, with the tops of all that stands on it. */
export function paintThumbnail(layout: MapLayout): ImageData {
  const boxes = [...sceneryBoxes(layout), ...padBoxes(layout), ...thumbnailBoxes(layout)];
  const data = paintGround(layout, boxes);
  const glows = new Float32Array(PIXELS);
  for (const box of boxes.sort((one, other) => topOf(one) - topOf(other))) {
    forPixelsUnder(box, 0, 0, (pixel) => {
      setPixel(data, pixel, box.colour);
      glows[pixel] = box.glow;
    });
  }
  if (layout.night) {
    const night = new Night();
    night.build(layout);
    glows.forEach((glow, pixel) => {
      const [red = 0, green = 0, blue = 0] = data.subarray(4 * pixel);
      const day: Rgb = [red / 255, green / 255, blue / 255];
      setPixel(data, pixel, mix(night.colourAt(eastOf(pixel), southOf(pixel), day), day, glow));
    });
  }
  return new ImageData(data, COLUMNS, ROWS);
}

function shadowsOf({ heightAt, hills, tunnels }: MapLayout, boxes: readonly SceneryBox[]): Uint8Array {
  const shaded = new Uint8Array(PIXELS);
  const shade = (pixel: number): number => (shaded[pixel] = 1);
  for (const box of boxes) {
    const bottom = Math.max(0, box.from[1] - box.floor);
    for (let y = topOf(box) - box.floor; y >= bottom; y -= 1 / VOXELS)
      forPixelsUnder(box, y * SLANT[0], y * SLANT[1], shade);
  }
  if (hills.length + tunnels.length === 0) return shaded;
  for (let pixel = 0; pixel < PIXELS; pixel++) {
    const [x, z] = [eastOf(pixel), southOf(pixel)];
    const height = heightAt(x, z);
    for (let drop = 1 / VOXELS; drop <= height; drop += 1 / VOXELS) {
      const [east, south] = [x + drop * SLANT[0], z + drop * SLANT[1]];
      if (heightAt(east, south) <= height - drop) shade(pixelAt(east, south));
    }
  }
  return shaded;
}

function setPixel(data: Uint8ClampedArray, pixel: number, colour: Rgb, light = SUNLIT): void {
  data[4 * pixel] = 255 * colour[0] * light[0];
  data[4 * pixel + 1] = 255 * colour[1] * light[1];
  data[4 * pixel + 2] = 255 * colour[2] * light[2];
}
