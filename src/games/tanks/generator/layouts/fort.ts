import { chance, pick } from "../../../../engine/core/random.ts";
import { between, fillCorner, type Layout, oneOf } from "../layout.ts";
import { createSketch, MIDDLE, paint, put, stamp, under } from "../sketch.ts";

/** The rings of a square fort from its keep outward. */
const SQUARE_RINGS = [
  "@%#.#",
  "@#.#~",
  "%#..#",
  "@.#~%",
  "~%#.#",
  "@--##",
  "%%#-#",
  "@%~.#",
  "#%.#~",
  "@%.##",
  "@#-#%",
];
const DIAMOND_RINGS = ["@%%.##", "@#..#~~", "~~%.##", "@--##.%", "%%#..##", "@#%%.##"];
const OUTWORKS = [
  "#. #. .. @. .. #. #.",
  "%. %% %. .. %. %% %.",
  ".. <. <. [. <. <. ..",
  "#. .. %. %. %. .. #.",
];

/** Rings of wall and moat round a keep, with gates, and towers at the corners. */
export const fort: Layout = (random) => {
  const sketch = createSketch("mirror");
  const isDiamond = chance(random, 35);
  const rings = pick(random, isDiamond ? DIAMOND_RINGS : SQUARE_RINGS);
  const [road, tower] = [oneOf(random, ".-"), oneOf(random, "@@%")];
  const gateOffset = between(random, 0, 1);

  paint(sketch, (column, row) => {
    const [across, down] = [MIDDLE.column - column, Math.abs(row - MIDDLE.row)];
    const ring = isDiamond ? across + down : Math.max(across, down);
    const block = rings[ring];
    if (row === 0 || !block || ring < 2) return row === 0 ? undefined : block;
    if (block === "~") return across === 0 || down === 0 ? road : block;
    if (block !== "#") return block;
    if (!isDiamond && across === down && !rings.includes("#", ring + 1)) return tower;
    // One wall opens to the sides and the next to the front, so that no road runs straight in.
    const opensSideways = ((ring >> 1) + gateOffset) % 2 === 0;
    return (opensSideways ? down : across) === 0 ? road : block;
  });

  if (isDiamond) {
    const block = rings.endsWith("%") ? "#" : "%";
    fillCorner(sketch, 1, 1, 2 + Number(rings.length < 7), block);
    fillCorner(sketch, 9, -1, 2 + Number(rings.length < 7), block);
    if (chance(random, 50)) put(under("mirror", sketch), 1, 2, "@");
  } else stamp(sketch, 0, 2, pick(random, OUTWORKS));
  return {
    sketch,
    noun: pick(random, rings.includes("~") ? ["moat", "castle"] : ["fort", "keep", "bastion"]),
  };
};
