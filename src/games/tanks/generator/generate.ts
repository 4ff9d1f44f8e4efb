// Makes a stage from a seed. Each day's stage comes from here, so a change to this folder's drawing changes past days.
import { createRandom, pick, randomBelow } from "../../../engine/core/random.ts";
import { BASE_WALL, Cell } from "../sim/field.ts";
import type { Stage } from "../stages/stage.ts";
import type { WorldName } from "../stages/world-names.ts";
import type { Layout } from "./layout.ts";
import { figure } from "./layouts/figures.ts";
import { fort } from "./layouts/fort.ts";
import { groves } from "./layouts/groves.ts";
import { lakes } from "./layouts/lakes.ts";
import { avenues, ramparts } from "./layouts/lanes.ts";
import { maze } from "./layouts/maze.ts";
import { chevrons, pinwheel, tiles } from "./layouts/patterns.ts";
import { river } from "./layouts/river.ts";
import { town } from "./layouts/town.ts";
import { isPlayable } from "./playable.ts";
import { cellsOf } from "./sketch.ts";
import { nameIn, names, type Title } from "../words/en/stage-titles.ts";
import { addYard } from "./yard.ts";

/** Seeds take these by turns, so that no two days running have the same family. */
const LAYOUTS = [
  river,
  town,
  figure,
  fort,
  chevrons,
  groves,
  avenues,
  lakes,
  pinwheel,
  figure,
  ramparts,
  maze,
  tiles,
];
/** Not `WORLD_NAMES`, which may grow. */
const WORLDS: readonly WorldName[] = ["town", "desert", "snow", "jungle", "harbour", "foundry", "night"];
const EPITHETS_PER_WORLD = 4;

export interface GeneratedStage {
  /** With its English name. */
  readonly stage: Stage;
  /** The name, for any language. */
  readonly title: Title;
}

/** The seed's low 32 bits count. */
export function generateStage(seed: number): GeneratedStage {
  const random = createRandom(seed);
  const layout: Layout = LAYOUTS[(seed >>> 0) % LAYOUTS.length] ?? river;
  const world = pick(random, WORLDS);
  const epithet = randomBelow(random, EPITHETS_PER_WORLD);
  for (;;) {
    const { sketch, noun } = layout(random);
    addYard(random, sketch);
    if (!isPlayable(sketch)) continue;

    const cells = cellsOf(sketch);
    for (const index of BASE_WALL) cells[index] = Cell.brick;
    const title = { world, epithet, noun };
    return { stage: { name: nameIn(names, title), world, cells }, title };
  }
}
