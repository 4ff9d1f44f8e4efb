import { ShaderMaterial } from "three";
import { Batch } from "../mesh/batch.ts";
import type { Rgb } from "../colour.ts";
import type { ShaderMesh } from "../mesh/shader-mesh.ts";
import { FACES, Quads } from "../mesh/quads.ts";
import { fragmentShader, Shape, vertexShader } from "./sprite-shader.ts";

export { Shape };

/** Each is 3 x 5 pixels: an octal digit for a row, from the top. */
export const GLYPHS: Readonly<Record<string, number>> = {
  "0": 0o75557, "1": 0o26227, "2": 0o71747, "3": 0o71317, "4": 0o55711,
  "5": 0o74717, "6": 0o74757, "7": 0o71122, "8": 0o75757, "9": 0o75717,
  "+": 0o02720, "-": 0o00700, "!": 0o22202, "%": 0o51245, U: 0o55557, P: 0o75744, "♥": 0o57720,
}; // prettier-ignore

const BLACK: Rgb = [0, 0, 0];

/**
 * Flat shapes in one draw call, lying on the ground or upright and facing the camera. Upright ones
 * show through everything. A sprite is begun with `at` and finished with `light` or `paint`.
 */
export class Sprites {
  readonly mesh: ShaderMesh;
  readonly batch: Batch;

  /** With the size of a `field`, they lie on it and end at its edge. Without, they are upright. */
  constructor(capacity: number, field?: readonly [width: number, depth: number]) {
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      defines: field ? { FIELD: `vec2(${field.join()})` } : {},
      transparent: true,
      // Lets one blend mode do both additive and normal blending.
      premultipliedAlpha: true,
      depthWrite: false,
      depthTest: field !== undefined,
    });
    this.batch = new Batch(new Quads().add(FACES.top, [-1, 0, -1], [2, 0, 2]).build(), material, capacity);
    this.mesh = this.batch.mesh;
  }

  at(shape: Shape, x: number, y: number, z: number): this {
    this.batch.place(x, y, z, shape);
    return this;
  }

  /**
   * `detail` is a ring's or a disc's soft width, a glyph's pixels, a scorch's seed, the heading of tracks, or
   * a polygon's 3 or 4 corners.
   */
  size(halfWidth: number, halfHeight = halfWidth, detail = 0, shiftRight = 0): this {
    this.batch.pose(halfWidth, halfHeight, detail, shiftRight);
    return this;
  }

  /** Begins a ball of smoke, or of fire with a `heat` up to 1. It is gone when `worn` reaches 1. */
  puff(x: number, y: number, z: number, radius: number, heat: number, worn: number, seed: number): this {
    return this.at(Shape.puff, x, y, z).size(radius, radius, heat, Math.floor(seed) + Math.min(worn, 0.99));
  }

  /** Adds light to what lies behind. */
  light(colour: Rgb, strength: number): void {
    this.batch.tint(colour[0] * strength, colour[1] * strength, colour[2] * strength, 0);
  }

  /** Covers what lies behind. */
  paint(colour: Rgb, opacity = 1): void {
    this.batch.tint(colour[0] * opacity, colour[1] * opacity, colour[2] * opacity, opacity);
  }

  darken(opacity: number): void {
    this.paint(BLACK, opacity);
  }

  /** Digits, signs, a heart and "UP", centred on a point. `pixel` is the size of one of their dots. */
  write(text: string, x: number, y: number, z: number, pixel: number, colour: Rgb, opacity: number): void {
    for (let index = 0; index < text.length; index++) {
      const glyph = GLYPHS[text.charAt(index)];
      const shift = (index - (text.length - 1) / 2) * 4 * pixel;
      this.at(Shape.glyph, x, y, z + pixel * 0.7)
        .size(1.5 * pixel, 2.5 * pixel, glyph, shift + pixel / 2)
        .darken(opacity);
      this.at(Shape.glyph, x, y, z)
        .size(1.5 * pixel, 2.5 * pixel, glyph, shift)
        .paint(colour, opacity);
    }
  }

  flush(): void {
    this.batch.flush();
  }
}
