import { chance, pick } from "../../../../engine/core/random.ts";
import { between, type Layout } from "../layout.ts";
import { blockAt, createSketch, paint, put, stamp } from "../sketch.ts";

const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
] as const;
const COURTS = ["%%% %@% %%%", "--- -@- ---", "%~% ~@~ %~%", "... .@. ..."];

/** Posts on every second block, each with walls that grow from it, round a court. */
export const maze: Layout = (random) => {
  const symmetry = pick(random, ["mirror", "halfTurn"] as const);
  const sketch = createSketch(symmetry);
  for (let row = 1; row <= (symmetry === "mirror" ? 9 : 5); row += 2) {
    for (let column = 1; column <= (symmetry === "mirror" ? 5 : 11); column += 2) {
      put(sketch, column, row, chance(random, 10) ? "@" : "#");
      // One wall from each post closes no passage off, so every place can be reached with no shot.
      const first = between(random, 0, 3);
      const free = [0, 1, 2, 3]
        .map((turn) => STEPS[(first + turn) % 4] ?? STEPS[0])
        .find(([x, y]) => row + y > 0 && row + y < 10 && blockAt(sketch, column + x, row + y) === ".");
      if (free) put(sketch, column + free[0], row + free[1], chance(random, 18) ? "%" : "#");
    }
  }
  paint(sketch, (column, row) => (Math.abs(column - 6) < 2 && Math.abs(row - 5) < 2 ? "." : undefined));
  stamp(sketch, 5, 4, pick(random, COURTS));
  return { sketch, noun: pick(random, ["maze", "alleys", "warren"]) };
};
