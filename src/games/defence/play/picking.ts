import type { DefenceMap, Point } from "../sim/map.ts";
import { slotHeight } from "../view/land/height.ts";

export interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** Where a point of the map, raised by some world units, is on screen. */
export type Projection = (point: Point, height?: number) => Pixel;

/** The way from the map to the window, and back. */
export interface FieldPicture {
  readonly project: Projection;
  pointAt(pixel: Pixel): Point;
}

/** In map units: a little more than from a slot's middle to its corner. */
const REACH = 72;
/** About the middle of a tower, which can be picked as well as its foot. */
const TOWER_HEIGHT = 0.8;

/** The slot under a pixel. A finger gets `slack` pixels more. */
export function slotAt(
  map: DefenceMap,
  project: Projection,
  pixel: Pixel,
  slack: number,
): number | undefined {
  let best: number | undefined;
  let least = Infinity;
  map.slots.forEach((slot, index) => {
    const ground = slotHeight(map, slot);
    const foot = project(slot, ground);
    const reach = Math.max(
      apart(foot, project([slot[0] + REACH, slot[1]], ground)),
      apart(foot, project([slot[0], slot[1] + REACH], ground)),
    );
    const distance = Math.min(apart(pixel, foot), apart(pixel, project(slot, ground + TOWER_HEIGHT)));
    if (distance <= reach + slack && distance < least) [best, least] = [index, distance];
  });
  return best;
}

/** The nearest slot within 45° of a direction on screen. By that rule the four arrows reach every slot. */
export function slotToward(slots: readonly Point[], project: Projection, from: number, way: Pixel): number {
  const pixels = slots.map((slot) => project(slot));
  const start = pixels[from] ?? { x: 0, y: 0 };
  let best = from;
  let least = Infinity;
  pixels.forEach(({ x, y }, index) => {
    const ahead = (x - start.x) * way.x + (y - start.y) * way.y;
    const aside = Math.abs((x - start.x) * way.y - (y - start.y) * way.x);
    const distance = Math.hypot(ahead, aside);
    if (index !== from && ahead >= aside && distance < least) [best, least] = [index, distance];
  });
  return best;
}

export function apart(one: Pixel, other: Pixel): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
