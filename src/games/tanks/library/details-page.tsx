import type { VNode } from "preact";
import { LOOSE, type Pack } from "../../../engine/editing/level-library.ts";
import { DeleteButton } from "../../../engine/ui/delete-button.tsx";
import { PageHeader } from "../../../engine/ui/page-header.tsx";
import { Sheet } from "../../../engine/ui/sheet.tsx";
import { editingWords } from "../../../engine/words/editing.ts";
import { arrivalsOf, runsOf } from "../editor/roster.ts";
import { labelOfName, labelOfWorld } from "../labels.ts";
import { Picture } from "../screens/picture.tsx";
import { flawsOf } from "../stages/checks.ts";
import { worldOf } from "../stages/world-names.ts";
import { t } from "../words/index.ts";
import { libraryWords } from "../words/library.ts";
import { findListed, listedPacks, type StageRef, subjectOf } from "./listed-stages.ts";
import type { LibraryNeeds } from "./needs.ts";
import { copyStageLink, exportStage } from "./sharing.ts";
import { ShiftButtons } from "./shift-buttons.tsx";
import { Thumbnail } from "./thumbnail.tsx";
import { warningsOf } from "./warnings.ts";

/** One stage, and all that can be done with it. */
export function DetailsPage({ needs, of }: { needs: LibraryNeeds; of: StageRef }): VNode {
  const listed = findListed(needs.library, of);
  if (!listed) return <Gone />;
  const { stage, title, pack } = listed;
  return (
    <Sheet label={title} class="dialog">
      <div class="card page stages details">
        <PageHeader title={title} main />
        <Thumbnail settings={needs.settings} cells={stage.cells} />
        <div>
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
            {libraryWords.play}
          </button>
          <div class="strip">
            <button onClick={() => needs.edit(subjectOf(listed))}>
              {pack ? libraryWords.edit : t.stages.editCopy}
            </button>
            <button onClick={() => void copyStageLink(needs, stage)}>{libraryWords.copyLink}</button>
            <button onClick={() => exportStage(stage)}>{editingWords.export}</button>
          </div>
          {pack && <PlaceInPack needs={needs} id={String(of)} pack={pack} />}
        </div>
      </div>
    </Sheet>
  );
}

/** Where a stage is in "My stages". */
function PlaceInPack({
  needs: { library, pages },
  id,
  pack,
}: {
  needs: LibraryNeeds;
  id: string;
  pack: Pack;
}): VNode {
  const packs = [{ id: LOOSE, name: t.stages.loose }, ...listedPacks(library)];
  return (
    <>
      <div class="strip">
        <ShiftButtons library={library} id={id} among={pack.stages} />
        <DeleteButton
          onDelete={() => {
            pages.back();
            library.remove(id);
          }}
        />
      </div>
      {packs.length > 1 && (
        <div class="strip" role="group" aria-label={libraryWords.moveTo}>
          <p class="aside">{libraryWords.moveTo}</p>
          {packs.map((each) => (
            <button
              key={each.id}
              class="tab"
              aria-pressed={each.id === pack.id}
              onClick={() => each.id !== pack.id && library.move(id, each.id)}
            >
              {labelOfName(each.name)}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

/** For what another tab has deleted meanwhile. */
export function Gone(): VNode {
  return (
    <Sheet label={libraryWords.mine} class="dialog">
      <div class="card page stages">
        <PageHeader title={libraryWords.mine} />
        <p class="aside">{libraryWords.gone}</p>
      </div>
    </Sheet>
  );
}
