import { pick } from "../../../../engine/core/random.ts";
import { between, fillCorner, type Layout, oneOf } from "../layout.ts";
import { createSketch, putIfEmpty, stamp } from "../sketch.ts";
import type { Noun } from "../../words/en/stage-titles.ts";

/** The left half of each, from column 1 to the middle and from row 1 down. `o` is filled by chance. */
const FIGURES: readonly (readonly [Noun, string])[] = [
  ["crab", ".##... #..... #v.@.. .#v#vv ..#### v##ooo <.#### .v^.^^ .<...."],
  ["butterfly", "vv..<. ###..v #oo#.# #o~o#@ ^#oo## ..###@ .#oo.# .#o#.# .^#..."],
  ["skull", "..v### .##### .##### .#oo## .#o@## .^###. ...### ...<>n ...^##"],
  ["anchor", "....v# ....#o ....^# ..@### .....# u....# #v...# ^##v.# ~~^###"],
  ["heart", ".v##v. ###### ##oo## ##oooo ^##oo@ .^##oo ..^##o ...^## .....#"],
  ["owl", ".<v... .>#### .#ooo# .#o@o# .#ooon .##### .#-#-# .^#-#- %%%n^^"],
  ["mushroom", "...v## .v##oo v#o### ##o##@ ###### ....-- ....-- %...-- %%.>##"],
  ["rocket", ".....# ....>o ....## ....#~ ....#@ ...v## ..v#o# ..#.nn ....--"],
  ["turtle", ".....# ..#..# ..^### ..#oo# ..#o#@ ..#oo# ..v### ~.#..# ~~...."],
  ["oak", "...%%% .%%%#% %%#%%% %%%%#% .%@%%# ...^## .....# ..v..# .###v#"],
  ["robot", ".....u ...### ...@o# ...#^^ .vv.v# .#^### .#.#oo .n.### ...##."],
  ["bell", ".....@ ....## ...#oo ...#oo ...### ..>#-- .v#### .nn^^^ .....@"],
  ["ship", ".....> ....o# ...oo# ..ooo# .....# #vvvv# ^#@### ~^#### ~~~.~~"],
  ["temple", ".....v ...v## .v##o@ ^^^^^^ .#.#.o .#.#.o .#.#.o v#v#vv nn^^^^"],
];

/** A picture, with cover in the corners round it. */
export const figure: Layout = (random) => {
  const sketch = createSketch("mirror");
  const [noun, half] = pick(random, FIGURES);
  stamp(sketch, 1, 1, half.replaceAll("o", oneOf(random, "%%-")));
  fillCorner(sketch, 0, 1, pick(random, [0, 3]), "%");
  fillCorner(sketch, 9, -1, between(random, 1, 3), oneOf(random, "%%~-"));
  const post = oneOf(random, "#%[<");
  for (const row of pick(random, [[], [5], [4, 5, 6], [4, 6]])) putIfEmpty(sketch, 0, row, post);
  return { sketch, noun };
};
