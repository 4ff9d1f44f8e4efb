import { type Rgb, rgb } from "../../../../engine/render/colour.ts";
import { Shape, Sprites } from "../../../../engine/render/effects/sprites.ts";
import type { ShaderMesh } from "../../../../engine/render/mesh/shader-mesh.ts";
import type { Point } from "../../sim/map.ts";
import { createOverLand } from "../../view/reach.ts";
import { SCALE } from "../../view/scale.ts";
import { between, distance, legsOf, type Waypoints } from "../geometry.ts";

export const WHITE = rgb("#ffffff");
export const GOLD = rgb("#ffc733");
export const RED = rgb("#e0261c");
export const INK = rgb("#141926");

/** Lines, rings and labels over the field, in map units. Each is edged in black, so that it shows on any land. */
export class Marks {
  /** More than 1 where the field is small on screen. */
  zoom = 1;
  private readonly flat = createOverLand(8192);
  private readonly upright = new Sprites(2048);
  readonly meshes: readonly ShaderMesh[] = [this.flat.mesh, this.upright.mesh];

  bar(at: Point, halfWidth: number, halfDepth: number, colour: Rgb, opacity = 1): void {
    this.on(Shape.bar, at)
      .size(halfWidth / SCALE, halfDepth / SCALE)
      .paint(colour, opacity);
  }

  disc(at: Point, radius: number, colour: Rgb, opacity = 1): void {
    this.on(Shape.disc, at)
      .size(radius / SCALE, undefined, 1.5 / radius)
      .paint(colour, opacity);
  }

  /** Where they overlap, they make a line. */
  dots(points: Waypoints, radius: number, colour: Rgb): void {
    for (const at of points) this.disc(at, (radius + 4) * this.zoom, INK);
    for (const at of points) this.disc(at, radius * this.zoom, colour);
  }

  dottedLine(route: Waypoints, colour: Rgb): void {
    const points = legsOf(route).flatMap(([from, to]) => {
      const length = Math.ceil(distance(from, to) / (36 * this.zoom));
      return Array.from({ length }, (_, index) => between(from, to, index / length));
    });
    this.dots(points, 5, colour);
  }

  ring(at: Point, radius: number, colour: Rgb): void {
    const width = 9 * this.zoom;
    this.on(Shape.ring, at)
      .size((radius + width / 2) / SCALE, undefined, width / radius)
      .darken(0.6);
    this.on(Shape.ring, at)
      .size(radius / SCALE, undefined, width / radius)
      .paint(colour);
  }

  frame([x, y]: Point, halfWidth: number, halfDepth: number, colour: Rgb): void {
    for (const [thickness, paint] of [
      [7, INK],
      [4, colour],
    ] as const) {
      const width = thickness * this.zoom;
      for (const side of [-1, 1]) {
        this.bar([x + side * halfWidth, y], width, halfDepth + width, paint);
        this.bar([x, y + side * halfDepth], halfWidth + width, width, paint);
      }
    }
  }

  /** It faces the camera, whichever way the field is turned. */
  label([x, y]: Point, text: string, colour: Rgb, background: Rgb): void {
    const dot = (6 * Math.min(this.zoom, 1.5)) / SCALE;
    for (const [edge, paint] of [
      [1.8, background === INK ? colour : WHITE],
      [1.3, background],
    ] as const)
      this.upright
        .at(Shape.bar, x / SCALE, 0.2, y / SCALE)
        .size((Math.max(2.5, 2 * text.length - 0.5) + edge) * dot, (2.5 + edge) * dot)
        .paint(paint);
    this.upright.write(text, x / SCALE, 0.2, y / SCALE, dot, colour, 1);
  }

  flush(): void {
    this.flat.flush();
    this.upright.flush();
  }

  private on(shape: Shape, [x, y]: Point): Sprites {
    return this.flat.at(shape, x / SCALE, 0.05, y / SCALE);
  }
}
