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

/** The outer faces, in voxel units, with shade baked into crevices and like faces joined into strips. */
export function meshVoxels(voxels: Voxels): BufferGeometry {
  const quads = new Quads();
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
      quads.add(
        face,
        [x, y, z],
        [1 + alongX * extra, 1, 1 + alongZ * extra],
        voxel.colour,
        voxel.role + ROLES.length * (voxel.level - 1),
        light,
      );
    }
  }
  return quads.build();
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
