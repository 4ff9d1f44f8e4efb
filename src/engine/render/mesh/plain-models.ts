import { type Camera, Matrix4, Vector3, Vector4 } from "three";
import { type Rgb, rgb } from "../colour.ts";
import type { Placement } from "../models.ts";
import { type ModelFile, VOXELS } from "../voxels.ts";
import { outerBoxes } from "./boxes.ts";
import { QuadStream } from "./quad-stream.ts";
import { FACES, type Face } from "./quads.ts";

/** A model file in which a part marked `fine` is left out of the plain model. */
export interface PlainModelFile extends ModelFile {
  readonly parts: readonly (ModelFile["parts"][number] & { readonly fine?: boolean })[];
}

/** A corner and two edges, in world units from the model's origin. */
interface PlainFace {
  readonly corner: Vector3;
  readonly along: Vector3;
  readonly across: Vector3;
  readonly normal: Vector3;
  /** With the shade of its height. */
  readonly colour: Rgb;
  readonly level: number;
  readonly role: string | undefined;
}

/** Each box is larger than the one before by this many voxels, so that it paints over it. */
const OVERLAP = 0.012;
const WHITE: Rgb = [1, 1, 1];

const corner = new Vector3();
const along = new Vector3();
const across = new Vector3();
const unproject = new Matrix4();
const shown: [number, number, number] = [0, 0, 0];

/**
 * Stand-ins for `Models` in a crowd: a few boxes each, of which only the faces that the camera sees are listed.
 * All share one draw call. They take no light from `Lighting`, and cast no shadow.
 */
export class PlainModels {
  private readonly quads = new QuadStream(false);
  readonly mesh = this.quads.mesh;
  /** Where the camera is, in homogeneous coordinates, since an orthographic one is infinitely far. */
  private readonly eye = new Vector4(0, 1, 0, 0);
  /** The sine and cosine of the turn of the face being listed. */
  private readonly turn = { sine: 0, cosine: 1 };
  private calm = false;

  add({ palette, parts }: PlainModelFile, variant = 1): (placement: Placement) => void {
    const kept = parts.filter(({ fine, only }) => !fine && (only?.includes(variant) ?? true));
    const faces = outerBoxes(kept).flatMap(({ part, from, size, faces }, index) => {
      const grown = new Vector3(...size).addScalar(2 * OVERLAP * index);
      const start = new Vector3(...from).subScalar(OVERLAP * index);
      const faceOf = (face: Face): PlainFace => {
        const [first = start, second = start, , last = start] = face.corners.map((point) =>
          new Vector3(...point).multiply(grown).add(start).divideScalar(VOXELS),
        );
        const light = Math.min(0.8 + 0.03 * (from[1] + size[1]) + (part.role === "plinth" ? 0.13 : 0), 1.06);
        const [red, green, blue] = rgb(palette[part.colour] ?? "");
        return {
          corner: first,
          along: second.sub(first),
          across: last.sub(first),
          normal: new Vector3(...face.normal),
          colour: [red * light, green * light, blue * light],
          level: part.level ?? 1,
          role: part.role,
        };
      };
      // The sides of a thin box are about a pixel high.
      return faces.filter((face) => face === FACES.top || size[1] > 1).map(faceOf);
    });
    // The highest first, so that the depth test saves the pixels under them.
    faces.sort((one, other) => other.corner.y - one.corner.y);
    return (placement) => this.draw(faces, placement);
  }

  /** The camera's matrices must be up to date. When `calm`, a hit does not flash. */
  beginFrame(camera: Camera, calm: boolean): void {
    unproject.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).invert();
    this.eye.set(0, 0, -1, 0).applyMatrix4(unproject);
    this.calm = calm;
  }

  flush(): void {
    this.quads.flush();
  }

  /** It follows the vertex shader of `Models`. */
  private draw(faces: readonly PlainFace[], placement: Placement): void {
    const { eye, turn, quads } = this;
    const { x, y, z, scale, heading, level } = placement;
    const flashes = placement.flash > placement.tintAmount && !this.calm;
    const tint = flashes ? WHITE : placement.tint;
    const amount = flashes ? placement.flash : placement.tintAmount;
    const eyeEast = eye.x - x * eye.w;
    const eyeSouth = eye.z - z * eye.w;
    let angle = NaN;
    for (const face of faces) {
      const { normal, colour, role } = face;
      if (face.level > level) continue;
      const wanted = role === "plinth" ? 0 : role === "rotor" ? heading + 9 * placement.travel : heading;
      if (wanted !== angle) {
        angle = wanted;
        turn.sine = scale * Math.sin(angle);
        turn.cosine = scale * Math.cos(angle);
      }
      const east = (turn.cosine * normal.x - turn.sine * normal.z) / scale;
      const south = (turn.sine * normal.x + turn.cosine * normal.z) / scale;
      // From straight above, rounding leaves the eye a hair to one side.
      if (normal.y === 0 && east * eyeEast + south * eyeSouth < 0.001 * eye.y) continue;

      const light = (1 - amount) * (0.62 - 0.14 * east + 0.38 * normal.y + 0.03 * south);
      shown[0] = colour[0] * light + tint[0] * amount;
      shown[1] = colour[1] * light + tint[1] * amount;
      shown[2] = colour[2] * light + tint[2] * amount;
      corner.copy(face.corner);
      if (role === "barrel") corner.z += (2.5 * placement.recoil) / VOXELS;
      this.pose(corner, placement);
      corner.x += x;
      corner.y += y;
      corner.z += z;
      this.pose(along.copy(face.along), placement);
      this.pose(across.copy(face.across), placement);
      quads.paint(shown).add(corner, along, across);
    }
  }

  private pose(vector: Vector3, { scale }: Placement): void {
    const { sine, cosine } = this.turn;
    const { x, z } = vector;
    vector.x = cosine * x - sine * z;
    vector.y *= scale;
    vector.z = sine * x + cosine * z;
  }
}
