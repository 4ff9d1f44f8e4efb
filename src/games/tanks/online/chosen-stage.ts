import { numberOfDay } from "../daily/days.ts";
import { generateStage } from "../generator/generate.ts";
import { labelOfName } from "../labels.ts";
import type { Cell } from "../sim/field.ts";
import { arenaOf } from "../sim/versus/arena.ts";
import { parseStage } from "../stages/stage-text.ts";
import { localName, t } from "../words/index.ts";
import { labelOfTitle } from "../words/stage-titles.ts";
import { words } from "../words/versus.ts";
import { builtInStagesOf, type RoomSettings } from "./settings.ts";

export interface ChosenStage {
  readonly title: () => string;
  /** The terrain of one stage, or of the first few arenas that take turns. */
  readonly pictures: readonly (readonly Cell[])[];
}

/** How the lobby shows the stage that the settings choose. */
export function chosenStageOf({ mode, pack, stage, day }: RoomSettings): ChosenStage {
  if (mode === "daily" && day) {
    const made = generateStage(numberOfDay(day));
    return { title: () => labelOfTitle(made.title) + t.common.comma + day, pictures: [made.stage.cells] };
  }
  const number = stage ?? 1;
  const own = pack?.stages[number - 1];
  const inTurn = mode === "versus" && !pack && !stage;
  const stages = own ? [parseStage(own)] : builtInStagesOf(mode).slice(number - 1, inTurn ? 4 : number);
  const name = stages[0]?.name ?? "";
  const title = (): string => {
    if (!pack) return inTurn ? words.page.inTurn : `${number} ${localName(name)}`;
    return pack.stages.length > 1 ? `${number}. ${labelOfName(name)}` : labelOfName(name);
  };
  return { title, pictures: stages.map(({ cells }) => (mode === "versus" ? arenaOf(cells) : cells)) };
}
