import { Vector3 } from "three";
import { type Rgb, shade } from "../../../../engine/render/colour.ts";
import { QuadStream } from "../../../../engine/render/mesh/quad-stream.ts";
import type { Point } from "../../../../engine/render/mesh/quads.ts";
import type { Pose } from "./beside.ts";

const [origin, corner, normal] = [new Vector3(), new Vector3(), new Vector3()];
/** To the right, up and back, as a model's axes are. */
const axes = [new Vector3(), new Vector3(), new Vector3()] as const;
const edges = [new Vector3(), new Vector3(), new Vector3()] as const;
/** Each pair of faces, by its two edges and the edge that lies between the faces. */
const FACE_PAIRS = [
  [2, 0, 1],
  [0, 1, 2],
  [1, 2, 0],
] as const;

/** Boxes at any angle that are listed again for every frame. They share one draw call. */
export class SolidBoxes {
  private readonly quads = new QuadStream(false);
  readonly mesh = this.quads.mesh;

  /** Sets the place and heading of the boxes that follow, and how many radians their front is raised. */
  at({ x, z, heading }: Pose, y = 0, pitch = 0): this {
    const [sine, cosine] = [Math.sin(heading), Math.cos(heading)];
    origin.set(x, y, z);
    axes[0].set(cosine, 0, sine);
    axes[2].set(-sine * Math.cos(pitch), -Math.sin(pitch), cosine * Math.cos(pitch));
    axes[1].crossVectors(axes[2], axes[0]);
    return this;
  }

  add(from: Point, size: Point, colour: Rgb): void {
    for (const axis of [0, 1, 2] as const) edges[axis].copy(axes[axis]).multiplyScalar(size[axis]);
    for (const [along, across, between] of FACE_PAIRS) {
      corner.copy(origin);
      for (const axis of [0, 1, 2] as const) corner.addScaledVector(axes[axis], from[axis]);
      this.paint(colour, normal.copy(axes[between]).negate()).add(corner, edges[across], edges[along]);
      this.paint(colour, axes[between]).add(corner.add(edges[between]), edges[along], edges[across]);
    }
  }

  flush(): void {
    this.quads.flush();
  }

  /** It follows `SUNLIGHT`. */
  private paint(colour: Rgb, { x, y, z }: Vector3): QuadStream {
    return this.quads.paint(shade(colour, 0.62 - 0.14 * x + 0.38 * y + 0.03 * z));
  }
}
