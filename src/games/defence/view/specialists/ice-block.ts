import { Vector3 } from "three";
import { rgb } from "../../../../engine/render/colour.ts";
import { Shape, type Sprites } from "../../../../engine/render/effects/sprites.ts";
import type { Billboards } from "../billboards.ts";
import { CORE } from "../shots.ts";
import type { Hull } from "./hull.ts";

const [TOP, SIDE, EDGE] = [rgb("#c4f1ff"), rgb("#58c6f5"), rgb("#157aa6")];
/** Any more, and the enemy inside would not be dark. */
const OPACITY = 0.28;
/** Where each side starts, and the way that it runs: anticlockwise from above. */
// prettier-ignore
const SIDES = [[-1, 1, 2, 0], [1, 1, 0, -2], [1, -1, -2, 0], [-1, -1, 0, 2]] as const;

const [top, next, foot, along, across] = [
  new Vector3(),
  new Vector3(),
  new Vector3(),
  new Vector3(),
  new Vector3(),
];

/** A clear box, with a glint across one corner. */
export function drawIceBlock(billboards: Billboards, hull: Hull): void {
  hull.pointAt(-1, 1, 1, top);
  billboards
    .paint(TOP, OPACITY)
    .face(top, hull.pointAt(1, 1, 1, along).sub(top), hull.pointAt(-1, 1, -1, across).sub(top));
  for (const [right, back, toRight, toBack] of SIDES) {
    hull.pointAt(right, 0, back, foot);
    hull.pointAt(right, 1, back, top);
    hull.pointAt(right + toRight, 1, back + toBack, next);
    billboards
      .paint(SIDE, 1.4 * OPACITY)
      .face(foot, along.subVectors(next, top), across.subVectors(top, foot));
    billboards.paint(CORE, 0.5).line(foot, top, 0.05);
    billboards.paint(EDGE, 0.8).line(top, next, 0.12);
    billboards.paint(CORE).line(top, next, 0.06);
  }
  billboards.paint(CORE, 0.8).line(hull.pointAt(-1, 1, -0.2, top), hull.pointAt(-0.1, 1, -1, next), 0.08);
}

/** For where blocks would lie one over another, until nothing showed through. It lies under the enemy. */
export function drawIceSheet(ground: Sprites, hull: Hull): void {
  const { x, z } = hull.pointAt(0, 0, 0, foot);
  ground
    .at(Shape.bar, x, 0.04, z)
    .size(hull.across / 2 + 0.1)
    .paint(TOP);
}
