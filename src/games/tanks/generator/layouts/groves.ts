import { chance, pick } from "../../../../engine/core/random.ts";
import { between, type Layout, oneOf } from "../layout.ts";
import { createSketch, put, stamp } from "../sketch.ts";

/** Each hides a ruin or a pool. */
const GROVES = [
  ".%%. %##% %#@% .%%.",
  ".%%% %%#% %##% %%..",
  ".%%. %~~% %~~% .%%.",
  "%%%. %@#% %%#% ..%%",
  ".##. #%%# #%%# .#..",
  "..%% .%## %%#. %%..",
  ".%%. %%~% #~~% ##%.",
];
const RUINS = ["## #.", "#v ##", "@# #.", "## ^#"];
/** The trail's column in each row. All are the same after a half turn. */
const TRAILS = ["66666666666", "66776665566", "66556667766", "77766666555", "55566666777"];

/** Woods with ruins in them, on both sides of a trail. */
export const groves: Layout = (random) => {
  const sketch = createSketch("halfTurn");
  const trail = Array.from(pick(random, TRAILS), Number);
  const first = between(random, 0, GROVES.length - 1);
  const second = (first + between(random, 1, GROVES.length - 1)) % GROVES.length;
  stamp(sketch, between(random, 0, 1), 1, GROVES[first] ?? "");
  stamp(sketch, between(random, 8, 9), 1, GROVES[second] ?? "");
  stamp(sketch, between(random, 0, 1), 5, pick(random, ["##", "#@#", "%##"]));

  if (chance(random, 50)) {
    for (let row = 1; row <= 5; row++) for (const at of [row, row + 1]) put(sketch, trail[at] ?? 6, row, "-");
    stamp(sketch, 5, 4, "--- -@- ---");
  } else {
    stamp(sketch, 5, 1, pick(random, RUINS));
    stamp(sketch, 5, 4, `#%# %${oneOf(random, "@~")}% #%#`);
  }
  return { sketch, noun: pick(random, ["groves", "woods", "ruins", "glade"]) };
};
