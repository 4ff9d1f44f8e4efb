import { type Face, FACES, OUTER_FACES, type Point, Quads } from "../../../../engine/render/mesh/quads.ts";
import { DEPTH, WIDTH } from "../scale.ts";
import type { Pose } from "./beside.ts";
import { type Relief, TILE } from "./relief.ts";
import { type SceneryBox, topOf } from "./scenery.ts";

const SEAM = 0.01;
const SIDES = OUTER_FACES.filter((face) => face !== FACES.top);
const [ORIGIN, UNIT_CUBE]: [Point, Point] = [
  [0, 0, 0],
  [1, 1, 1],
];

/** The highest come first, so that the depth test saves the pixels under them. A quad's tag is its glow. */
export function propQuads(boxes: readonly SceneryBox[]): Quads {
  const quads = new Quads();
  for (const box of [...boxes].sort((one, other) => topOf(other) - topOf(one))) {
    const { faces, from, size, colour, glow, turn } = box;
    if (!turn) quads.addBox(faces, from, size, colour, glow);
    else for (const face of faces) quads.add(turnedFace(face, box, turn), ORIGIN, UNIT_CUBE, colour, glow);
  }
  return quads;
}

function turnedFace({ normal, corners }: Face, { from, size }: SceneryBox, { x, z, heading }: Pose): Face {
  const [sine, cosine] = [Math.sin(heading), Math.cos(heading)];
  const turned = ([east, up, south]: Point): Point => [
    east * cosine - south * sine,
    up,
    east * sine + south * cosine,
  ];
  return {
    normal: turned(normal),
    corners: corners.map(([right, up, back]) => {
      const point = turned([
        from[0] + right * size[0] - x,
        from[1] + up * size[1],
        from[2] + back * size[2] - z,
      ]);
      return [x + point[0], point[1], z + point[2]];
    }),
  };
}

/** The top of the water or of the soil, with a quad for each run of tiles of one height in a row. */
export function surfaceQuads({ heightAt }: Relief, ofWater: boolean): Quads {
  const quads = new Quads();
  for (let z = 0; z < DEPTH; z += TILE) {
    for (let x = TILE, start = 0; x <= WIDTH; x += TILE) {
      const height = heightAt(start, z);
      if (x < WIDTH && heightAt(x, z) === height) continue;
      // Rows overlap a little, since their corners do not meet and rounding would leave pinholes.
      if (height < 0 === ofWater) quads.add(FACES.top, [start, height, z], [x - start, 0, TILE + SEAM]);
      start = x;
    }
  }
  return quads;
}

/** The banks of lakes, and the sides of each step of raised ground. */
export function addSides(quads: Quads, { heightAt }: Relief): Quads {
  for (let z = 0; z < DEPTH; z += TILE) {
    for (let x = 0; x < WIDTH; x += TILE) {
      const height = heightAt(x, z);
      if (height < 0) continue;
      for (const face of SIDES) {
        const foot = heightAt(x + face.normal[0] * TILE, z + face.normal[2] * TILE);
        if (foot < height) quads.add(face, [x, foot, z], [TILE, height - foot, TILE]);
      }
    }
  }
  return quads;
}
