// Circles on the ground that show how far something reaches. Distances are in map units.
import { type Rgb, rgb } from "../../../engine/render/colour.ts";
import { Shape, Sprites } from "../../../engine/render/effects/sprites.ts";
import { type Point, UNIT } from "../sim/map.ts";
import { POWERS } from "../sim/powers/table.ts";
import { landingOf, reasonAgainstPower } from "../sim/powers/use-power.ts";
import type { DefenceState, PowerCommand } from "../sim/state.ts";
import { spotOf } from "./land/map-layout.ts";
import { DEPTH, ROAD_HALF_WIDTH, SCALE, WIDTH } from "./scale.ts";

export const REFUSED = rgb("#ff4a38");
/** In world units. */
const CROSS = { length: 0.55, width: 0.1, edge: 0.07 };
/** An aim is moved by eye, over a fight, so its ring is bolder than a range. */
const LINE = { range: 0.16, aim: 0.4 };

/** Marks that lie at the height of the road, and that no hill or tunnel hides. */
export function createOverLand(capacity: number): Sprites {
  const sprites = new Sprites(capacity, [WIDTH, DEPTH]);
  sprites.mesh.material.depthTest = false;
  return sprites;
}

export function drawRing(
  overLand: Sprites,
  centre: Point,
  reach: number,
  colour: Rgb,
  line = LINE.range,
): void {
  const { x, z } = spotOf(centre);
  const ring = (radius: number): Sprites =>
    overLand.at(Shape.ring, x, 0.05, z).size(radius, undefined, line / radius);
  // The dark line keeps it visible on snow.
  ring(reach / SCALE + line / 2).darken(0.5);
  ring(reach / SCALE).paint(colour);
}

export function drawReach(
  overLand: Sprites,
  centre: Point,
  reach: number,
  colour: Rgb,
  line = LINE.range,
): void {
  const { x, z } = spotOf(centre);
  overLand
    .at(Shape.disc, x, 0.04, z)
    .size(reach / SCALE, undefined, 0.01)
    .paint(colour, 0.16);
  drawRing(overLand, centre, reach, colour, line);
}

/** Where a power would come down. One that cannot be used there, or not yet, is a red ring with nothing in it. */
export function drawAim(overLand: Sprites, state: DefenceState, aim: PowerCommand, colour: Rgb): void {
  const landing = landingOf(state, aim);
  const centre: Point = landing ? [landing.x / UNIT, landing.y / UNIT] : [aim.x, aim.y];
  const reach = aim.power === "barricade" ? 1.3 * ROAD_HALF_WIDTH * SCALE : POWERS[aim.power].reach;
  const isRefused = reasonAgainstPower(state, aim) !== undefined;
  if (isRefused) drawRing(overLand, centre, reach, REFUSED, LINE.aim);
  else drawReach(overLand, centre, reach, colour, LINE.aim);

  const { x, z } = spotOf(centre);
  const bar = (across: number, down: number): Sprites =>
    overLand.at(Shape.bar, x, 0.07, z).size(across, down);
  const { length, width, edge } = CROSS;
  bar(length + edge, width + edge).darken(0.8);
  bar(width + edge, length + edge).darken(0.8);
  bar(length, width).paint(isRefused ? REFUSED : colour);
  bar(width, length).paint(isRefused ? REFUSED : colour);
}
