import { chance, pick } from "../../../../engine/core/random.ts";
import { between, fillCorner, type Layout, oneOf } from "../layout.ts";
import { createSketch, MIDDLE, paint, stamp } from "../sketch.ts";

const ISLANDS = ["%#% #@# %#%", ".#. #%# .#.", "#%# %@% #%#", "--- -@- ---", "#.# .@. #.#", "### #%# ###"];
const POOLS = [
  "%~~ ~~~ ~~%",
  ".%% %~~ #~~",
  "~~# ~~% #%%",
  "#~~ ~~~ %~#",
  "### #~~ #~~",
  "~~~ ~%# ~#.",
  "-~~ -~~ #--",
];
const HOUSES = ["### #@#", "#%# ###", "v#v ###"];

/** A round lake with an island and causeways, or four pools with a crossroads between them. */
export const lakes: Layout = (random) => {
  const sketch = createSketch("mirror");
  const road = oneOf(random, "--.");
  if (chance(random, 45)) {
    const column = between(random, 1, 2);
    stamp(sketch, column, 1, pick(random, POOLS));
    stamp(sketch, column, 7, pick(random, POOLS).split(" ").reverse().join(" "));
    stamp(sketch, 0, 5, column === 1 ? `#${road.repeat(2)}#` : `##${road.repeat(3)}`);
    stamp(sketch, 5, 4, pick(random, ISLANDS));
    for (const row of [1, 8])
      stamp(sketch, column === 1 ? 5 : 6, row, column === 1 ? pick(random, HOUSES) : "# #");
    return { sketch, noun: pick(random, ["pools", "springs", "marsh"]) };
  }

  const [shore, causeways] = [oneOf(random, "%#"), pick(random, ["across", "down", "both"] as const)];
  const width = between(random, 2, 3);
  paint(sketch, (column, row) => {
    const [across, down] = [MIDDLE.column - column, Math.abs(row - MIDDLE.row)];
    const distance = width * across * across + 3 * down * down;
    if (row === 0 || distance > 58 || (across < 2 && down < 2)) return undefined;
    if ((down === 0 && causeways !== "down") || (across === 0 && causeways !== "across")) return road;
    return distance > 33 ? shore : "~";
  });
  stamp(sketch, 5, 4, pick(random, ISLANDS));
  for (const [row, down] of [[1, 1] as const, [9, -1] as const])
    fillCorner(sketch, row, down, width, shore === "#" ? "%" : "#");
  return { sketch, noun: pick(random, ["lake", "island", "lagoon"]) };
};
