// The three rows round the base, which every layout shares.
import { pick, type Random } from "../../../engine/core/random.ts";
import { oneOf } from "./layout.ts";
import { blockAt, isBrick, isSteel, LAST, LOWEST_ROW, MIDDLE, put, type Sketch, under } from "./sketch.ts";

/**
 * The left half of each. Players enter in columns 2 and 4 of the last row, and something between those stops
 * a shot along the bottom edge. `o` is the layout's cover.
 */
const YARDS = [
  "....... o#.#... oo.@...",
  "....... .#.v... .#.@...",
  "....... o..#... o#.@...",
  ".v..... .#.#... ...@...",
  "o...... oo.v... o#.@...",
  "...v... #..#... #o.@...",
  "....... ##.o... o@.#...",
  "....... .o.#... o@.#...",
  "....... ~~.#... ~~.@...",
  "....... ##.v... o#.@...",
  "....... .@.-... o#.#...",
  "oo..... o#..... ...@...",
];
/** What stands in front of the base, from column 5 to the middle. */
const SCREENS = [".n", "^n", "^^"];

export function addYard(random: Random, layout: Sketch): void {
  const sketch = under("mirror", layout);
  const cover = sketch.blocks.includes("%") ? "%" : oneOf(random, "%#");
  const rows = pick(random, YARDS).replaceAll("o", cover).split(" ");
  for (const [down, line] of rows.entries()) {
    for (const [column, block] of Array.from(line).entries())
      put(sketch, column, LOWEST_ROW + 1 + down, block);
  }

  // The middle entry looks straight down on the base, so there is always steel between them.
  const above = Array.from({ length: LOWEST_ROW + 1 }, (_, row) => blockAt(sketch, MIDDLE.column, row));
  const screens = above.some(isSteel) ? SCREENS : SCREENS.filter((screen) => screen.endsWith("n"));
  const screen = pick(random, screens);
  if (!above.some(isSteel) || !isBrick(above[LOWEST_ROW] ?? ".")) {
    for (const [across, block] of Array.from(screen).entries())
      put(sketch, 5 + across, LOWEST_ROW + 1, block);
  }
  for (const column of [0, MIDDLE.column, LAST]) put(sketch, column, 0, ".");
}
