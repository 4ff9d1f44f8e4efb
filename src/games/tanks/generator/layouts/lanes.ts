import { chance, pick } from "../../../../engine/core/random.ts";
import { between, type Layout, oneOf } from "../layout.ts";
import { createSketch, MIDDLE, paint, put } from "../sketch.ts";

/** The columns that hold walls, in the left half. */
const WALL_COLUMNS = [
  [1, 3, 5],
  [1, 2, 4, 6],
  [0, 2, 3, 5, 6],
  [1, 3, 4, 6],
  [1, 2, 4, 5],
];
/** How far down each of those columns is cut by the cross street. */
const CROSS_STREETS = ["5555555", "3344556", "6655443", "4466644", "6644466"];

/** Long walls from top to bottom, with streets across them. */
export const avenues: Layout = (random) => {
  const sketch = createSketch("mirror");
  const walls = pick(random, WALL_COLUMNS);
  const street = Array.from(pick(random, CROSS_STREETS), Number);
  const lanes = [0, 1, 2, 3, 4, 5, 6].filter((column) => !walls.includes(column));
  const [greenLane, canal, capped] = [pick(random, lanes), pick(random, walls), pick(random, walls)];
  const [laneBlock, hasCanal, crossing] = [oneOf(random, "%%-"), chance(random, 55), oneOf(random, "..%")];

  paint(sketch, (column, row) => {
    const cut = street[column] ?? 0;
    if (row === 0) return undefined;
    if (!walls.includes(column)) return column === greenLane && row > 1 && row < 9 ? laneBlock : undefined;
    if (row === cut) return crossing;
    if (column === capped && Math.abs(row - cut) === 1) return "@";
    if (hasCanal && column === canal && row > 1 && row < 9 && Math.abs(row - cut) > 1) return "~";
    return row === 9 && column % 2 === 0 ? "^" : "#";
  });
  return { sketch, noun: pick(random, hasCanal ? ["canals", "avenues"] : ["avenues", "pillars", "arcade"]) };
};

/** Lines of defence from side to side, whose gaps never line up. */
export const ramparts: Layout = (random) => {
  const sketch = createSketch("mirror");
  const rows = pick(random, [
    [2, 5, 8],
    [1, 4, 7, 9],
    [2, 4, 6, 8],
    [1, 3, 6, 9],
    [2, 5, 7, 9],
    [1, 4, 6, 9],
  ]);
  const ditch = chance(random, 55) ? rows[between(random, 1, 2)] : undefined;
  const [period, shift, cover] = [between(random, 4, 5), between(random, 0, 3), oneOf(random, "%%-")];

  for (const [line, row] of rows.entries()) {
    const hasRoom = row - (rows[line - 1] ?? -1) > 2;
    for (let column = 0; column <= MIDDLE.column; column++) {
      const phase = (column + shift + 2 * line) % period;
      if (phase === 0) continue;
      put(sketch, column, row, row === ditch ? "~" : phase === 2 && line % 2 === 1 ? "@" : "#");
      if (hasRoom)
        put(sketch, column, row - 1, row === ditch || line % 2 === 1 ? cover : phase === 2 ? "." : "v");
    }
  }
  return { sketch, noun: pick(random, ["ramparts", "lines", "barricades"]) };
};
