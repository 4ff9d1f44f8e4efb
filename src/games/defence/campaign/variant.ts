import type { Difficulty } from "../sim/state.ts";

interface Choices {
  readonly difficulty?: Difficulty;
  readonly challenge?: boolean;
}

/** What tells a match from the plain one on its map, such as `["hard", "challenge"]`. These words are stored. */
export function variantOf({ difficulty = "normal", challenge }: Choices): string[] {
  return [...(difficulty === "normal" ? [] : [difficulty]), ...(challenge ? ["challenge"] : [])];
}
