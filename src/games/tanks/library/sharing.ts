import { download } from "../../../engine/browser/download.ts";
import { copyLevelLink } from "../../../engine/editing/level-link.ts";
import type { Notices } from "../../../engine/ui/notices.ts";
import { labelOfName } from "../labels.ts";
import type { TankSettings } from "../settings.ts";
import { stageFragment } from "../stage-link.ts";
import { formatPack } from "../stages/pack-text.ts";
import { formatStage } from "../stages/stage-text.ts";
import type { Stage } from "../stages/stage.ts";
import { libraryWords } from "../words/library.ts";

export function exportStage(stage: Stage): void {
  saveText(stage.name, formatStage(stage));
}

export function exportPack(name: string, stages: readonly Stage[]): void {
  saveText(name, formatPack(name, stages));
}

function saveText(name: string, text: string): void {
  download(new Blob([text], { type: "text/plain" }), [labelOfName(name)], "txt");
}

/** The link plays the stage under the rules in force. */
export function copyStageLink(
  { settings, notices }: { settings: TankSettings; notices: Notices },
  stage: Stage,
): Promise<void> {
  const ending = stageFragment(stage).then((fragment) => `?rules=${settings.values.rules}${fragment}`);
  return copyLevelLink(notices, ending, () => libraryWords.linkCopied);
}
