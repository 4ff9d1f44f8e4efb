import { fragmentOfText, type LinkFormat, textInFragment } from "../../engine/editing/level-link.ts";
import { explained } from "../../engine/words/explain.ts";
import { StageLinkError } from "./stages/faults.ts";
import { formatStage, parseStage } from "./stages/stage-text.ts";
import type { Stage } from "./stages/stage.ts";
import { explainStageError } from "./words/faults.ts";

/** Pure noise takes under 600 bytes. Deflate cannot grow 2,000 past a few megabytes, so the text needs no limit. */
const FORMAT: LinkFormat = {
  key: "stage",
  mostPackedBytes: 2000,
  mostTextBytes: Infinity,
  Refusal: StageLinkError,
};

/** Stage text, as the part of an address from `#` on. */
export function stageFragment(stage: Stage): Promise<string> {
  return fragmentOfText(formatStage(stage), FORMAT);
}

export async function stageInFragment(fragment: string): Promise<Stage | undefined> {
  const text = await textInFragment(fragment, FORMAT);
  return text === undefined ? undefined : parseStage(text);
}

/** The same, but what it throws is worded for the player. */
export function readStageLink(fragment: string): Promise<Stage | undefined> {
  return stageInFragment(fragment).catch((error: unknown) => {
    throw explained(error, explainStageError);
  });
}
