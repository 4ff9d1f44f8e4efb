import { BufferGeometry, Float32BufferAttribute } from "three";
import { type Rgb, shade } from "../colour.ts";

/** The world has x to the east, y up and z to the south, which is down the screen. */
export type Point = readonly [x: number, y: number, z: number];

export interface Face {
  readonly normal: Point;
  /** Corners of the unit cube, anticlockwise seen from outside. */
  readonly corners: readonly Point[];
}

// prettier-ignore
export const FACES = {
  top:    { normal: [0, 1, 0],  corners: [[0, 1, 0], [0, 1, 1], [1, 1, 1], [1, 1, 0]] },
  south:  { normal: [0, 0, 1],  corners: [[0, 0, 1], [1, 0, 1], [1, 1, 1], [0, 1, 1]] },
  east:   { normal: [1, 0, 0],  corners: [[1, 0, 1], [1, 0, 0], [1, 1, 0], [1, 1, 1]] },
  west:   { normal: [-1, 0, 0], corners: [[0, 0, 0], [0, 0, 1], [0, 1, 1], [0, 1, 0]] },
  north:  { normal: [0, 0, -1], corners: [[1, 0, 0], [0, 0, 0], [0, 1, 0], [1, 1, 0]] },
  bottom: { normal: [0, -1, 0], corners: [[0, 0, 0], [1, 0, 0], [1, 0, 1], [0, 0, 1]] },
} as const satisfies Record<string, Face>;

/** All that a camera can see that looks north and down. */
export const SEEN_FACES: readonly Face[] = [FACES.top, FACES.south, FACES.east, FACES.west];

/** All that a camera above the ground can see. */
export const OUTER_FACES: readonly Face[] = [...SEEN_FACES, FACES.north];

const WHITE: Rgb = [1, 1, 1];

/** Collects faces of boxes into a geometry with `position`, `normal` and `paint` (a colour and a tag). */
export class Quads {
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly paints: number[] = [];
  private readonly tops: number[] = [];
  private readonly sides: number[] = [];

  /** `light` scales the colour at each corner. What `tag` means is up to the shader. */
  add(face: Face, from: Point, size: Point, colour = WHITE, tag = 0, light: readonly number[] = []): this {
    const first = this.positions.length / 3;
    face.corners.forEach(([x, y, z], corner) => {
      this.positions.push(from[0] + x * size[0], from[1] + y * size[1], from[2] + z * size[2]);
      this.normals.push(...face.normal);
      this.paints.push(...shade(colour, light[corner] ?? 1), tag);
    });
    (face.normal[1] === 1 ? this.tops : this.sides).push(
      first,
      first + 1,
      first + 2,
      first,
      first + 2,
      first + 3,
    );
    return this;
  }

  addBox(faces: readonly Face[], from: Point, size: Point, colour = WHITE, tag = 0): this {
    for (const face of faces) this.add(face, from, size, colour, tag);
    return this;
  }

  build(): BufferGeometry {
    const geometry = new BufferGeometry()
      .setAttribute("position", new Float32BufferAttribute(this.positions, 3))
      .setAttribute("normal", new Float32BufferAttribute(this.normals, 3))
      .setAttribute("paint", new Float32BufferAttribute(this.paints, 4))
      .setIndex(this.tops.concat(this.sides));
    geometry.userData = { tops: this.tops.length };
    return geometry;
  }
}

/** How many indices the top faces take. They come first, since they are all that shows from straight above. */
export function topsOf({ userData }: BufferGeometry): number | undefined {
  return userData.tops as number | undefined;
}
