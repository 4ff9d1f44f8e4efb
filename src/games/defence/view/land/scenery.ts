import scenery from "../../../../../assets/models/defence/scenery.json";
import { type Rgb, rgb, shade } from "../../../../engine/render/colour.ts";
import { type Box, outerBoxes } from "../../../../engine/render/mesh/boxes.ts";
import { type Face, OUTER_FACES, type Point } from "../../../../engine/render/mesh/quads.ts";
import { VOXELS } from "../../../../engine/render/voxels.ts";
import type { Pose } from "./beside.ts";
import type { MapLayout } from "./map-layout.ts";
import type { PropName } from "./themes.ts";

/** A box of a prop, in world units. */
export interface SceneryBox {
  readonly from: Point;
  readonly size: Point;
  readonly faces: readonly Face[];
  readonly colour: Rgb;
  /** The height of the ground that its shadow falls on. */
  readonly floor: number;
  /** How much of its colour it keeps at night, from 0 to 1. */
  readonly glow: number;
  /** With this, it is turned to that heading about that spot. */
  readonly turn?: Pose | undefined;
}

/** A part that `glows` is a window or a lantern. */
type PropBox = Box<Box["part"] & { readonly glows?: boolean }>;

/** Each box of a prop is this much larger than the one before, so that it paints over it. */
const OVERLAP = 0.001;
const LIT_WINDOW = rgb("#ffe08a");

const shapes = new Map<string, PropBox[]>();

/** Scenery is made of its boxes, not its voxels, since there is so much of it. */
export function sceneryBoxes({ props, theme, night }: MapLayout): SceneryBox[] {
  const hexes: Record<string, string> = { ...scenery.palette, ...theme.palette };
  const palette = new Map(Object.entries(hexes).map(([name, hex]) => [name, rgb(hex)]));
  if (night) palette.set("pane", LIT_WINDOW);
  return props.flatMap(({ name, x, y = 0, z, scale, tone, flipped, heading }) => {
    const voxel = scale / VOXELS;
    const turn = heading ? { x, z, heading } : undefined;
    return shapeOf(name, flipped).map(({ from, size, faces, part }, index): SceneryBox => {
      const more = OVERLAP * index;
      return {
        from: [x + from[0] * voxel - more, y + from[1] * voxel, z + from[2] * voxel - more],
        size: [size[0] * voxel + 2 * more, size[1] * voxel + more, size[2] * voxel + 2 * more],
        faces,
        colour: shade(palette.get(part.colour) ?? LIT_WINDOW, tone),
        floor: y,
        glow: part.glows ? 1 : 0,
        turn,
      };
    });
  });
}

function shapeOf(name: PropName, flipped: boolean): PropBox[] {
  const key = flipped ? `${name} flipped` : name;
  const known = shapes.get(key);
  if (known) return known;
  const turned = ([east, up, south]: Point): Point => (flipped ? [south, up, east] : [east, up, south]);
  const shape = outerBoxes<PropBox["part"]>(scenery.props[name]).map(({ part, from, size, faces }) => {
    const normals = faces.map(({ normal }) => turned(normal).join());
    const shown = OUTER_FACES.filter(({ normal }) => normals.includes(normal.join()));
    return { part, from: turned(from), size: turned(size), faces: shown };
  });
  shapes.set(key, shape);
  return shape;
}

export function topOf({ from, size }: SceneryBox): number {
  return from[1] + size[1];
}
