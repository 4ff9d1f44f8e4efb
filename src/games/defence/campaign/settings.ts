import * as v from "valibot";
import { DIFFICULTIES, type Difficulty } from "../../../engine/core/difficulty.ts";
import type { GameHost } from "../../../engine/game/host.ts";
import { setting } from "../../../engine/saves/settings.ts";

export interface DifficultyChoice {
  /** As last chosen on the maps page. Reading it in a component subscribes to it. */
  readonly value: Difficulty;
  /** A link gives everyone the same match, whatever they have chosen. */
  readonly ofAddress: Difficulty;
  choose(this: void, difficulty: Difficulty): void;
}

/** It is not the tank battle's: being good at one game says nothing of the other. */
export function declareDifficulty({
  settings,
  address,
}: Pick<GameHost, "settings" | "address">): DifficultyChoice {
  const asked = address.oneOf("difficulty", DIFFICULTIES);
  const section = settings.declare(
    { defenceDifficulty: setting(v.picklist(DIFFICULTIES), "normal") },
    { defenceDifficulty: asked },
  );
  return {
    get value() {
      return section.values.defenceDifficulty;
    },
    ofAddress: asked ?? "normal",
    choose: (defenceDifficulty) => section.change({ defenceDifficulty }),
  };
}
