import type { VNode } from "preact";
import { DetailsSheet, Gone } from "../../../engine/editing/library/details-sheet.tsx";
import { editingWords } from "../../../engine/words/editing.ts";
import { arrivalsOf, runsOf } from "../editor/roster.ts";
import { labelOfWorld } from "../labels.ts";
import { Picture } from "../screens/picture.tsx";
import { flawsOf } from "../stages/checks.ts";
import { worldOf } from "../stages/world-names.ts";
import { t } from "../words/index.ts";
import { findListed, type StageRef, subjectOf } from "./listed-stages.ts";
import type { LibraryNeeds } from "./needs.ts";
import { copyStageLink, exportStage } from "./sharing.ts";
import { Thumbnail } from "./thumbnail.tsx";
import { warningsOf } from "./warnings.ts";

export function DetailsPage({ needs, of }: { needs: LibraryNeeds; of: StageRef }): VNode {
  const listed = findListed(needs.library, of);
  if (!listed) return <Gone needs={needs} />;
  const { stage, title, pack } = listed;
  return (
    <DetailsSheet
      {...{ needs, title }}
      thumbnail={<Thumbnail settings={needs.settings} cells={stage.cells} />}
      place={pack && { id: String(of), pack }}
    >
      <p class="aside">{labelOfWorld(worldOf({ stageNumber: listed.number, world: stage.world }))}</p>
      <ol class="runs" aria-label={t.editor.enemies}>
        {runsOf(arrivalsOf(stage)).map(({ kind, count }, index) => (
          <li key={index}>
            <Picture of={kind} />
            <b>×{count}</b>
          </li>
        ))}
      </ol>
      {warningsOf(flawsOf(stage.cells)).map((text) => (
        <p key={text} class="warning">
          {text}
        </p>
      ))}
      <button class="primary" onClick={() => needs.play(listed.number, listed.list())}>
        {editingWords.play}
      </button>
      <div class="strip">
        <button onClick={() => needs.edit(subjectOf(listed))}>
          {pack ? editingWords.edit : t.stages.editCopy}
        </button>
        <button onClick={() => void copyStageLink(needs, stage)}>{editingWords.copyLink}</button>
        <button onClick={() => exportStage(stage)}>{editingWords.export}</button>
      </div>
    </DetailsSheet>
  );
}
