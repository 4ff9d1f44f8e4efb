import { chance, pick, type Random } from "../../../../engine/core/random.ts";
import { between, type Layout, oneOf, touches } from "../layout.ts";
import { blockAt, createSketch, LAST, paint, put, putIfEmpty, type Sketch } from "../sketch.ts";

/** The river's first row in each column. */
const MIRRORED_COURSES = [
  "4444444444444",
  "5544333334455",
  "3334455544333",
  "4455544455544",
  "5554444444555",
];
const LOPSIDED_COURSES = ["3334445556666", "6665554443333", "3333444455555", "5555444443333"];
const BRIDGES = [
  [3, 9],
  [2, 10],
  [1, 6, 11],
  [2, 6, 10],
  [0, 4, 8, 12],
  [1, 4, 8, 11],
];

/** A river from side to side, with guarded bridges, and a village on each bank. */
export const river: Layout = (random) => {
  const isMirrored = chance(random, 50);
  const sketch = createSketch(isMirrored ? "mirror" : "none");
  const course = Array.from(pick(random, isMirrored ? MIRRORED_COURSES : LOPSIDED_COURSES), Number);
  // More bridges would cut a winding river into pieces.
  const bridges = pick(random, isMirrored ? BRIDGES : BRIDGES.slice(0, 3));
  const [deck, tower] = [oneOf(random, "--."), oneOf(random, "@#")];

  for (const [column, top] of course.entries()) {
    const isBridge = bridges.includes(column);
    for (const row of [top, top + 1]) put(sketch, column, row, isBridge ? deck : "~");
    if (isBridge) continue;
    if (bridges.includes(column - 1) || bridges.includes(column + 1)) {
      const isInner = Math.abs(column - 6) < 4;
      put(sketch, column, top - 1, isInner ? "#" : "%");
      put(sketch, column, top + 2, isInner ? tower : "%");
    }
  }
  paint(sketch, (column, row) => {
    const isBank = blockAt(sketch, column, row) === "." && touches(sketch, column, row, "~");
    return isBank && !bridges.includes(column) ? "%" : undefined;
  });
  for (const row of [1, 9]) addHouses(random, sketch, row, course, bridges);
  return { sketch, noun: pick(random, ["ford", "bridges", "river", "crossing"]) };
};

/** They stand back from the river and off the roads to the bridges, and are deeper where there is room. */
function addHouses(random: Random, sketch: Sketch, row: number, course: number[], roads: number[]): void {
  const inward = row === 1 ? 1 : -1;
  const period = between(random, 3, 4);
  for (let column = 0; column <= LAST; column++) {
    const top = course[column] ?? 0;
    const room = row === 1 ? top - 2 - row : row - top - 3;
    const fromMiddle = Math.abs(column - 6);
    if (roads.includes(column) || fromMiddle % period === period - 1 || fromMiddle === 6) continue;
    if (room > 0) putIfEmpty(sketch, column, row, "#");
    if (room > 1) putIfEmpty(sketch, column, row + inward, "#");
  }
}
