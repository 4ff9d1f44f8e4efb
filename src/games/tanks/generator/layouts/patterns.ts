import { chance, pick } from "../../../../engine/core/random.ts";
import { between, type Layout, oneOf } from "../layout.ts";
import { blockAt, createSketch, LAST, MIDDLE, paint, put, stamp, under } from "../sketch.ts";

/** A band's blocks from its top down, with the lane under it. */
const BANDS = ["##...", "%##..", "##--.", "#%%..", "##..%%..", "##..~~..", "##..--..", "%#..."];

/** Slanting bands: arrows that point up or down, a zigzag, or one slope across the field. */
export const chevrons: Layout = (random) => {
  const shape = pick(random, ["up", "down", "zigzag", "slope"] as const);
  const sketch = createSketch(shape === "slope" ? "none" : "mirror");
  const band = pick(random, BANDS);
  const [shift, pass, leansLeft] = [between(random, 0, 7), between(random, 2, 4), chance(random, 50)];

  paint(sketch, (column, row) => {
    const across = Math.abs(column - MIDDLE.column);
    const drop = {
      up: -across,
      down: across,
      zigzag: Math.abs(across - 3),
      slope: leansLeft ? column : LAST - column,
    }[shape];
    const block = band[(row + drop + shift + 8) % band.length];
    if (row === 0) return undefined;
    if (across === pass && (block === "~" || shape === "zigzag")) return block === "~" ? "-" : ".";
    const isStud =
      block === "#" && (across === 0 || across === 5) && blockAt(sketch, column, row - 1) === "#";
    return isStud && row > 2 && row < 8 ? "@" : block;
  });
  return {
    sketch,
    noun: pick(random, shape === "slope" ? ["slopes", "ridges"] : ["arrows", "ridges", "steps"]),
  };
};

/** The upper left quarter of a wheel, which ends beside the hub. */
const BLADES = [
  "%.### %%.## ...## ....#",
  "~~#.. ~%#.. ###.# ....#",
  "...## .#.%# .#.%% .###.",
  "-###. -#@.. ----- ...#-",
  "####. #%%#. #%%.. ##...",
  ".###. .#%%. .#... ...#%",
  "%%... %###. ..~#. ..~##",
  "@##.. #--.. #--.. ..###",
  "..~~. .#%~. .##.. ..###",
  "##..# #@..# ..%%# ..%..",
  ".###- .#%%- .#%#- ...#-",
];
const RIMS = ["%. %. .. #. #. .. %.", "#. #. @. .. .. %. %.", ".. <. <. <. .. %. %%", "~. ~. .. #. .. #. #."];

/** One blade, turned four times round a hub. */
export const pinwheel: Layout = (random) => {
  const sketch = createSketch("quarterTurns");
  const cover = oneOf(random, "%%-");
  stamp(sketch, 2, 1, pick(random, BLADES).replaceAll("%", cover));
  put(sketch, MIDDLE.column, MIDDLE.row, "@");
  stamp(under("halfTurn", sketch), 0, 2, pick(random, RIMS));
  if (chance(random, 50)) {
    const image = { ...sketch, blocks: [...sketch.blocks] };
    const flipped: Record<string, string> = { "<": ">", ">": "<" };
    paint(under("none", sketch), (column, row) => {
      const block = blockAt(image, LAST - column, row);
      return flipped[block] ?? block;
    });
  }
  return { sketch, noun: pick(random, ["wheel", "whirl", "mill"]) };
};

const TILES = [".#. #@# .#.", "### #%# ###", "### ... ###", "v#v ### ^#^", "### #~# ###", "#.# #@# #.#"];
const BEDS = [".%. %%% .%.", "%%% %#% %%%", "... .~. ...", "--- -#- ---", ".%. %~% .%.", "... .@. ..."];

/** Two tiles by turns, like a chessboard. */
export const tiles: Layout = (random) => {
  const sketch = createSketch("mirror");
  const pair = [pick(random, TILES), pick(random, BEDS)];
  const shift = between(random, 0, 1);
  for (let line = 0; line < 3; line++) {
    for (const [place, column] of [-1, 2, 5].entries())
      stamp(sketch, column, 1 + 3 * line, pair[(line + place + shift) % 2] ?? "");
  }
  return { sketch, noun: pick(random, ["mosaic", "gardens", "courts"]) };
};
