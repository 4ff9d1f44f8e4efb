import { Vector3 } from "three";
import { rgb } from "../../../../engine/render/colour.ts";
import type { Placement } from "../../../../engine/render/models.ts";
import type { Billboards } from "../billboards.ts";
import { CORE } from "../shots.ts";

const [TOP, SIDE, EDGE] = [rgb("#c4f1ff"), rgb("#58c6f5"), rgb("#157aa6")];
/** Any more, and the enemy inside would not be dark. */
const OPACITY = 0.34;
/** Anticlockwise from above, as shares of half its width and length. */
const CORNERS = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
] as const;

const tops = [new Vector3(), new Vector3(), new Vector3(), new Vector3()] as const;
const [along, across, foot] = [new Vector3(), new Vector3(), new Vector3()];

/** A clear box round an enemy. In a crowd it has no edges. */
export function drawIceBlock(
  billboards: Billboards,
  { x, y, z, heading }: Placement,
  size: Vector3,
  hasEdges: boolean,
): void {
  const [sine, cosine] = [Math.sin(heading), Math.cos(heading)];
  CORNERS.forEach(([right, back], index) => {
    const [east, south] = [(right * size.x) / 2, (back * size.z) / 2];
    tops[index]?.set(x + cosine * east - sine * south, y + size.y, z + sine * east + cosine * south);
  });
  const [first, second, third, last] = tops;
  billboards.paint(TOP, OPACITY).face(first, along.subVectors(second, first), across.subVectors(last, first));
  tops.forEach((top, index) => {
    const next = tops[(index + 1) % 4] ?? first;
    foot.copy(top).setY(y);
    billboards.paint(SIDE, 1.3 * OPACITY).face(foot, along.subVectors(next, top), across.set(0, size.y, 0));
    if (!hasEdges) return;
    billboards.paint(CORE, 0.5).line(foot, top, 0.05);
    billboards.paint(EDGE, 0.8).line(top, next, 0.12);
    billboards.paint(CORE).line(top, next, 0.06);
  });
  if (hasEdges)
    billboards
      .paint(CORE, 0.8)
      .line(along.lerpVectors(last, first, 0.5), across.lerpVectors(last, third, 0.45), 0.08);
}
