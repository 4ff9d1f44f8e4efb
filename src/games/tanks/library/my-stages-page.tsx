import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { newId } from "../../../engine/browser/random-ids.ts";
import { LOOSE, type Pack } from "../../../engine/editing/level-library.ts";
import { DeleteButton } from "../../../engine/ui/delete-button.tsx";
import { Icon } from "../../../engine/ui/icon.tsx";
import { PageHeader } from "../../../engine/ui/page-header.tsx";
import { Sheet } from "../../../engine/ui/sheet.tsx";
import { editingWords } from "../../../engine/words/editing.ts";
import { labelOfName } from "../labels.ts";
import { furthestOf, highScoreOf } from "../play/stage-list.ts";
import { RulesDial } from "../screens/rules-dial.tsx";
import { t } from "../words/index.ts";
import { libraryWords } from "../words/library.ts";
import { Gone } from "./details-page.tsx";
import { listedPacks, listOfPack, packStages, stageOf } from "./listed-stages.ts";
import type { LibraryNeeds } from "./needs.ts";
import { exportPack } from "./sharing.ts";
import { ShiftButtons } from "./shift-buttons.tsx";
import { StageCards, TabbedPage } from "./stage-cards.tsx";
import { StageNameField } from "./stage-name-field.tsx";
import { Thumbnail } from "./thumbnail.tsx";

export function MyStagesPage({ needs }: { needs: LibraryNeeds }): VNode {
  const { library, openPack } = needs;
  const loose = library.pack(LOOSE);
  const create = (): void => {
    const id = newId();
    library.add([{ id, name: "", stages: [] }]);
    openPack(id);
  };
  return (
    <TabbedPage needs={needs} tab="myStages">
      <h3>{t.stages.loose}</h3>
      {loose?.stages.length ? (
        <StageCards needs={needs} stages={packStages(loose)} />
      ) : (
        <p class="aside">{libraryWords.empty}</p>
      )}
      <h3>{libraryWords.packs}</h3>
      <ul class="cards">
        {listedPacks(library).map((pack) => (
          <li key={pack.id}>
            <button class="level-card" onClick={() => openPack(pack.id)}>
              <Mosaic needs={needs} pack={pack} />
              <b>{labelOfName(pack.name)}</b>
              <small>{libraryWords.count(pack.stages.length)}</small>
            </button>
          </li>
        ))}
        <li>
          <button class="level-card fresh" onClick={create}>
            <Icon name="plus" />
            {libraryWords.newPack}
          </button>
        </li>
      </ul>
      <p class="aside">{libraryWords.importNote}</p>
    </TabbedPage>
  );
}

function Mosaic({ needs, pack }: { needs: LibraryNeeds; pack: Pack }): VNode {
  return (
    <span class="mosaic">
      {pack.stages.slice(0, 4).map((entry) => (
        <Thumbnail settings={needs.settings} key={entry.id} cells={stageOf(entry).cells} />
      ))}
    </span>
  );
}

export function PackPage({ needs, id }: { needs: LibraryNeeds; id: string }): VNode {
  const { library, records, settings, pages } = needs;
  const pack = library.pack(id);
  // The same list while only the name changes, so that a letter draws no card again.
  const stages = useMemo(() => (pack ? packStages(pack) : []), [pack?.stages]);
  if (!pack) return <Gone />;
  const list = listOfPack(pack);
  const { rules } = settings.values;
  const highScore = highScoreOf(records, rules, list);
  const packs = listedPacks(library);
  const empty = pack.stages.length === 0;
  const isNew = empty && pack.name === "";
  return (
    <Sheet label={labelOfName(pack.name)} class="dialog from-top">
      <div class="card page stages">
        <PageHeader title={libraryWords.count(pack.stages.length)} main={!empty || isNew} />
        <div class="strip">
          <StageNameField
            label={libraryWords.packName}
            name={pack.name}
            main={isNew}
            onName={(name) => library.rename(id, name)}
          />
          <span class="score">{highScore > 0 && t.menu.highScore(highScore)}</span>
          {pages.areOverEditor ? <RulesDial settings={settings} /> : <needs.PlayDials />}
          <button onClick={() => needs.edit({ packId: id })}>{libraryWords.newStage}</button>
          <button disabled={empty} onClick={() => exportPack(pack.name, list.stages)}>
            {editingWords.export}
          </button>
          <DeleteButton
            onDelete={() => {
              pages.back();
              library.remove(id);
            }}
          />
        </div>
        {packs.length > 1 && (
          <div class="strip">
            <p class="aside" role="status">
              {libraryWords.packPlace(packs.findIndex((each) => each.id === id) + 1, packs.length)}
            </p>
            <ShiftButtons library={library} id={id} among={packs} />
          </div>
        )}
        {empty && <p class="aside">{libraryWords.emptyPack}</p>}
        <StageCards needs={needs} stages={stages} upNext={furthestOf(records, rules, list)} />
      </div>
    </Sheet>
  );
}
