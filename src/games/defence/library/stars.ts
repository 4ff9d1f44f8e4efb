import type { Records } from "../../../engine/saves/records.ts";
import { bestOf } from "../campaign/records.ts";
import type { MapDraft } from "../editor/draft.ts";
import { defenceSetup } from "../setup.ts";
import { DIFFICULTIES, type Difficulty } from "../sim/state.ts";
import { isFinished, once } from "./listed-maps.ts";

const setupsOf = once(
  (stage: MapDraft) =>
    new Map(DIFFICULTIES.map((difficulty) => [difficulty, defenceSetup({ stage, difficulty, seed: 0 })])),
);

export function starsOnOwn(records: Records, map: MapDraft, difficulty: Difficulty): number {
  const setup = isFinished(map) && setupsOf(map).get(difficulty);
  return setup ? bestOf(records, "stars", setup) : 0;
}
