import type { VNode } from "preact";
import { furthestOf, highScoreOf } from "../../app/course.ts";
import { openEditor } from "../../app/doors.ts";
import { labelOfName } from "../../app/labels.ts";
import { LOOSE, type Pack } from "../../app/library.ts";
import { newId } from "../../app/seed.ts";
import { courseOfPack, holdingsOf, stageOf } from "../../app/workshop/holdings.ts";
import { exportStages } from "../../app/workshop/sharing.ts";
import { t } from "../../words/words.ts";
import { useApp } from "../context.ts";
import { DeleteButton } from "../delete-button.tsx";
import { Icon } from "../icon.tsx";
import { PageHeader } from "../page-header.tsx";
import { Sheet } from "../sheet.tsx";
import { Gone } from "./details.tsx";
import { NameField } from "./name-field.tsx";
import { Cards, Tabbed } from "./picker.tsx";
import { RulesDial } from "./rules-dial.tsx";
import { Thumbnail } from "./thumbnail.tsx";

export function MyStages(): VNode {
  const app = useApp();
  const { library } = app.services;
  const loose = library.pack(LOOSE);
  const open = (id: string): void => app.show({ name: "pack", id, back: app.screen.value });
  const create = (): void => {
    const id = newId();
    library.add([{ id, name: "", stages: [] }]);
    open(id);
  };
  return (
    <Tabbed>
      <h3>{t.stages.loose}</h3>
      {loose?.stages.length ? <Cards holdings={holdingsOf(loose)} /> : <p class="aside">{t.stages.empty}</p>}
      <h3>{t.stages.packs}</h3>
      <ul class="cards">
        {library.packs
          .filter(({ id }) => id !== LOOSE)
          .map((pack) => (
            <li key={pack.id}>
              <button class="face" onClick={() => open(pack.id)}>
                <Mosaic pack={pack} />
                <b>{labelOfName(pack.name)}</b>
                <small>{t.stages.count(pack.stages.length)}</small>
              </button>
            </li>
          ))}
        <li>
          <button class="face fresh" onClick={create}>
            <Icon name="plus" />
            {t.stages.newPack}
          </button>
        </li>
      </ul>
      <p class="aside">{t.stages.importNote}</p>
    </Tabbed>
  );
}

function Mosaic({ pack }: { pack: Pack }): VNode {
  return (
    <span class="mosaic">
      {pack.stages.slice(0, 4).map((entry) => (
        <Thumbnail key={entry.id} cells={stageOf(entry).cells} />
      ))}
    </span>
  );
}

export function PackPage({ id }: { id: string }): VNode {
  const app = useApp();
  const { library, saves, settings } = app.services;
  const pack = library.pack(id);
  if (!pack) return <Gone />;
  const course = courseOfPack(pack);
  const { rules } = settings.values;
  const highScore = highScoreOf(saves.records, rules, course);
  const empty = pack.stages.length === 0;
  return (
    <Sheet label={labelOfName(pack.name)} class="dialog from-top">
      <div class="card page stages">
        <PageHeader title={t.stages.count(pack.stages.length)} main={!empty} />
        <div class="strip">
          <NameField label={t.stages.packName} name={pack.name} onName={(name) => library.rename(id, name)} />
          <span class="score">{highScore > 0 && t.menu.highScore(highScore)}</span>
          <RulesDial />
          <button onClick={() => openEditor(app, { packId: id })}>{t.stages.newStage}</button>
          <button disabled={empty} onClick={() => exportStages(pack.name, course.stages)}>
            {t.stages.export}
          </button>
          <DeleteButton
            onDelete={() => {
              app.back();
              library.remove(id);
            }}
          />
        </div>
        {empty && <p class="aside">{t.stages.emptyPack}</p>}
        <Cards holdings={holdingsOf(pack)} upNext={furthestOf(saves.records, rules, course)} />
      </div>
    </Sheet>
  );
}
