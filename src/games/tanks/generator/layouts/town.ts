import { chance, pick } from "../../../../engine/core/random.ts";
import { type Layout, oneOf } from "../layout.ts";
import { createSketch, paint, stamp } from "../sketch.ts";

/** What stands on a lot, by its width and depth. */
const LOTS: Record<string, readonly string[]> = {
  "2x2": ["## ##", "## #@", "#% ##", "%% %%", "## #.", "~~ ##", "#> ##"],
  "3x2": ["### #.#", "#%# ###", "%~% %%%", "### #@#", "v#v ###", "#~# #~#"],
  "2x3": ["## #. ##", "## @# ##", "%% %~ %%", "#% #% ##", "## ~# ##"],
  "3x3": ["### #%# #.#", "%%% %~% %%%", "#.# .@. #.#", "### #@# ###", "v#v #%# ^#^", "#%# %@% #%#"],
};
const SQUARES: Record<number, readonly string[]> = {
  2: ["%@% %%%", "~~~ %@%", "-@- ---"],
  3: ["--- -@- ---", "%~% ~@~ %~%", "%-% -@- %-%", "~~~ ~%~ ~-~"],
};
/** The first column and width of each lot in the left half. The last lies across the middle. */
const STREET_PLANS = [
  [1, 3, 5, 3],
  [2, 2, 5, 3],
  [-1, 2, 2, 2, 5, 3],
];
/** The first row and depth of each lot. */
const CROSS_PLANS = [
  [1, 2, 4, 3, 8, 2],
  [1, 3, 5, 2, 8, 2],
  [1, 2, 4, 2, 7, 3],
];

/** Houses, parks and ponds between streets, round a square. */
export const town: Layout = (random) => {
  const sketch = createSketch("mirror");
  const [columns, rows] = [pairsOf(pick(random, STREET_PLANS)), pairsOf(pick(random, CROSS_PLANS))];
  for (const [line, [row, depth]] of rows.entries()) {
    for (const [column, width] of columns) {
      const isSquare = line === 1 && column === 5;
      stamp(sketch, column, row, pick(random, (isSquare ? SQUARES[depth] : LOTS[`${width}x${depth}`]) ?? []));
    }
    if (columns[0]?.[0] === 2)
      stamp(sketch, 0, row, Array<string>(depth).fill(oneOf(random, "%#")).join(" "));
  }
  if (chance(random, 35)) {
    const highStreet = (rows[2]?.[0] ?? 0) - 1;
    paint(sketch, (column, row) => (row === highStreet || (column === 4 && row > 0) ? "-" : undefined));
  }
  return { sketch, noun: pick(random, ["quarter", "market", "square", "village"]) };
};

function pairsOf(numbers: readonly number[]): [number, number][] {
  return numbers.flatMap((first, index) => (index % 2 === 0 ? [[first, numbers[index + 1] ?? 0]] : []));
}
