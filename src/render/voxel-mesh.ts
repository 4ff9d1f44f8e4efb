import type { BufferGeometry } from "three";
import { type Face, OUTER_FACES, type Point, Quads } from "./quads.ts";
import { ROLES, type Voxel, voxelKey, type Voxels } from "./voxels.ts";

/** How much each neighbour of a corner darkens it. */
const CREVICE_SHADE = 0.15;

/** One face of a voxel, with the light at its corners. */
interface Look {
  readonly voxel: Voxel;
  readonly light: readonly number[];
}

/** Like faces in a row. `levels` has a bit for each level at which it shows. */
interface Strip extends Look {
  readonly face: Face;
  readonly size: Point;
  levels: number;
}

const EVERY_LEVEL = 0xff;

/**
 * The outer faces, in voxel units, with shade baked into crevices and like faces joined into strips.
 * Of several variants, the first shows at level 1, the next at level 2, and what they share is meshed once.
 */
export function meshVoxels(...variants: readonly Voxels[]): BufferGeometry {
  const strips = variants.length === 1 ? variants.flatMap(stripsOf) : sharedStrips(variants);
  const quads = new Quads();
  for (const { face, voxel, size, light, levels } of strips)
    quads.add(
      face,
      [voxel.x, voxel.y, voxel.z],
      size,
      voxel.colour,
      voxel.role + ROLES.length * levels,
      light,
    );
  return quads.build();
}

function sharedStrips(variants: readonly Voxels[]): Strip[] {
  const shared = new Map<string, Strip>();
  variants.forEach((voxels, variant) => {
    for (const strip of stripsOf(voxels)) {
      const key = JSON.stringify([strip.face.normal, strip.voxel, strip.size, strip.light]);
      strip.levels = (shared.get(key)?.levels ?? 0) | (1 << variant);
      shared.set(key, strip);
    }
  });
  return [...shared.values()];
}

function stripsOf(voxels: Voxels): Strip[] {
  const strips: Strip[] = [];
  for (const face of OUTER_FACES) {
    const [alongX, alongZ] = face.normal[2] === 0 ? [0, 1] : [1, 0];
    const looks = new Map<number, Look>();
    for (const [key, voxel] of voxels) {
      const [x, y, z] = face.normal;
      if (isBeside(voxels, voxel, x, y, z)) continue;
      const light = face.corners.map((corner) => cornerLight(voxels, voxel, face, corner));
      looks.set(key, { voxel, light });
    }

    for (const look of looks.values()) {
      const { voxel, light } = look;
      const { x, y, z } = voxel;
      const continues = (steps: number): boolean =>
        looksAlike(look, looks.get(voxelKey(x + alongX * steps, y, z + alongZ * steps)));
      if (continues(-1)) continue;
      let extra = 0;
      while (continues(extra + 1)) extra++;
      const levels = (EVERY_LEVEL << (voxel.level - 1)) & EVERY_LEVEL;
      strips.push({ face, voxel, light, levels, size: [1 + alongX * extra, 1, 1 + alongZ * extra] });
    }
  }
  return strips;
}

function looksAlike({ voxel, light }: Look, other: Look | undefined): boolean {
  return (
    other?.voxel.role === voxel.role &&
    other.voxel.level === voxel.level &&
    other.voxel.colour.every((part, index) => part === voxel.colour[index]) &&
    other.light.every((corner, index) => corner === light[index])
  );
}

function cornerLight(voxels: Voxels, voxel: Voxel, { normal }: Face, corner: Point): number {
  // The four places in front of the face that share this corner.
  const offsets = (axis: 0 | 1 | 2): number[] =>
    normal[axis] === 0 ? [0, corner[axis] * 2 - 1] : [normal[axis]];
  let light = 1;
  for (const dx of offsets(0)) {
    for (const dy of offsets(1)) {
      for (const dz of offsets(2)) if (isBeside(voxels, voxel, dx, dy, dz)) light -= CREVICE_SHADE;
    }
  }
  return light;
}

/** Whether a neighbour is there whenever this voxel shows. */
function isBeside(
  voxels: Voxels,
  { x, y, z, level }: Voxel,
  east: number,
  up: number,
  south: number,
): boolean {
  return (voxels.get(voxelKey(x + east, y + up, z + south))?.level ?? Infinity) <= level;
}
