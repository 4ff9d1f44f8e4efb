import { Camera, Vector3 } from "three";
import type { Rgb } from "../../../engine/render/colour.ts";
import { QuadStream } from "../../../engine/render/mesh/quad-stream.ts";

const corner = new Vector3();
const along = new Vector3();
const across = new Vector3();

/** Rectangles that face the camera and cover the whole scene: health bars and shots. Sizes are in world units. */
export class Billboards {
  private readonly quads = new QuadStream(true);
  readonly mesh = this.quads.mesh;
  private readonly right = new Vector3(1, 0, 0);
  private readonly up = new Vector3(0, 1, 0);
  private camera = new Camera();

  /** The camera's matrices must be up to date. */
  beginFrame(camera: Camera): void {
    this.camera = camera;
    this.right.setFromMatrixColumn(camera.matrixWorld, 0);
    this.up.setFromMatrixColumn(camera.matrixWorld, 1);
  }

  /** Puts a point's place on screen in `x` and `y`, and the size of a world unit there in `z`. */
  locate(point: Vector3, onScreen: Vector3): void {
    const { elements } = this.camera.projectionMatrix;
    onScreen.copy(point).applyMatrix4(this.camera.matrixWorldInverse);
    const unit = 1 / (elements[11] * onScreen.z + elements[15]);
    onScreen.x *= unit;
    onScreen.y *= unit;
    onScreen.z = unit;
  }

  /** Puts in `moved` the point that is so far to the right of another on screen, and so far above it. */
  beside(point: Vector3, right: number, up: number, moved: Vector3): Vector3 {
    return moved.copy(point).addScaledVector(this.right, right).addScaledVector(this.up, up);
  }

  paint(colour: Rgb, opacity = 1): this {
    this.quads.paint(colour, opacity);
    return this;
  }

  /** `left` and `bottom` are measured from the point. */
  rectangle(point: Vector3, left: number, bottom: number, width: number, height: number): void {
    this.quads.add(
      this.beside(point, left, bottom, corner),
      along.copy(this.right).multiplyScalar(width),
      across.copy(this.up).multiplyScalar(height),
    );
  }

  square(middle: Vector3, half: number): void {
    this.rectangle(middle, -half, -half, 2 * half, 2 * half);
  }

  line(from: Vector3, to: Vector3, width: number): void {
    along.subVectors(to, from);
    across.copy(this.up).multiplyScalar(along.dot(this.right));
    across.addScaledVector(this.right, -along.dot(this.up)).setLength(width);
    this.quads.add(corner.copy(from).addScaledVector(across, -0.5), along, across);
  }

  /** One that does not turn to the camera. It shows from the side on which `second` is a turn to the left of `first`. */
  face(from: Vector3, first: Vector3, second: Vector3): void {
    this.quads.add(from, first, second);
  }

  flush(): void {
    this.quads.flush();
  }
}
