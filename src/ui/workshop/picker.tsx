import type { ComponentChildren, VNode } from "preact";
import type { App } from "../../app/app.ts";
import { furthestOf, stageKey } from "../../app/course.ts";
import { openEditor } from "../../app/doors.ts";
import { openFiles } from "../../app/inbox.ts";
import { sceneOf } from "../../app/screen.ts";
import { campaignHoldings, type Holding } from "../../app/workshop/holdings.ts";
import { pickFiles } from "../../platform/files.ts";
import { t } from "../../words/words.ts";
import { useApp } from "../context.ts";
import { Icon } from "../icon.tsx";
import { PageHeader } from "../page-header.tsx";
import { Sheet } from "../sheet.tsx";
import { Tool } from "../tool.tsx";
import { RulesDial } from "./rules-dial.tsx";
import { Thumbnail } from "./thumbnail.tsx";

export function Campaign(): VNode {
  const { saves, settings } = useApp().services;
  return (
    <Tabbed main>
      <Cards holdings={campaignHoldings()} upNext={furthestOf(saves.records, settings.values.rules)} />
    </Tabbed>
  );
}

/** The page that the campaign and "My stages" share. */
export function Tabbed({ main, children }: { main?: boolean; children: ComponentChildren }): VNode {
  const app = useApp();
  const screen = app.screen.value;
  const tab = (name: "stages" | "myStages", label: string): VNode => (
    <button
      class="tab"
      aria-pressed={screen.name === name}
      onClick={() => "back" in screen && app.show({ name, back: screen.back })}
    >
      {label}
    </button>
  );
  return (
    <Sheet label={t.stages.title} class="dialog from-top">
      <div class="card page stages">
        <PageHeader title={t.stages.title} main={main} />
        <div class="strip">
          {tab("stages", t.stages.campaign)}
          {tab("myStages", t.stages.mine)}
          <span />
          <RulesDial />
          <button onClick={() => openEditor(app, {})}>{t.stages.newStage}</button>
          <button onClick={() => pickFiles((files) => openFiles(app, files))}>{t.stages.import}</button>
        </div>
        {children}
      </div>
    </Sheet>
  );
}

export function play(app: App, { number, course }: Pick<Holding, "number" | "course">): void {
  app.start(number, course);
}

/** A stage of the campaign opens as a copy. */
export function edit(app: App, { stage, ref, pack }: Holding): void {
  openEditor(app, pack ? { stage, id: String(ref), packId: pack.id } : { stage });
}

/** A card plays its stage. Over the editor, it opens it there. */
export function Cards({ holdings, upNext }: { holdings: readonly Holding[]; upNext?: number }): VNode {
  const app = useApp();
  const screen = app.screen.value;
  const {
    saves: { records },
    settings,
  } = app.services;
  return (
    <ol class="cards">
      {holdings.map((holding) => {
        const { ref, stage, title, number } = holding;
        const best = records.stageScores[stageKey(settings.values.rules, stage)];
        return (
          <li key={ref}>
            <button
              class={number === upNext ? "face primary" : "face"}
              onClick={() => (sceneOf(screen) === "editor" ? edit : play)(app, holding)}
            >
              <Thumbnail cells={stage.cells} />
              <b>{title}</b>
              <small>
                {best !== undefined && <Icon name="star" />}
                {best !== undefined
                  ? t.stages.best(best)
                  : number === upNext
                    ? t.stages.upNext
                    : t.stages.notCleared}
              </small>
            </button>
            <Tool
              icon="more"
              label={t.stages.more(title)}
              onClick={() => app.show({ name: "stage", stage: ref, back: screen })}
            />
          </li>
        );
      })}
    </ol>
  );
}
