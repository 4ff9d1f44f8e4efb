import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { LongList } from "../../../engine/editing/long-list.tsx";
import { IconButton } from "../../../engine/ui/icon-button.tsx";
import { Icon } from "../../../engine/ui/icon.tsx";
import { PageHeader } from "../../../engine/ui/page-header.tsx";
import { Sheet } from "../../../engine/ui/sheet.tsx";
import { MedalIcons } from "../frontline/medals/medal-icon.tsx";
import { keptMedals } from "../frontline/medals/medals.ts";
import { labelOfWorld } from "../labels.ts";
import { furthestOf, stageKey } from "../play/stage-list.ts";
import { RulesDial } from "../screens/rules-dial.tsx";
import { WORLD_NAMES, worldOf } from "../stages/world-names.ts";
import { t } from "../words/index.ts";
import { libraryWords } from "../words/library.ts";
import { campaignStages, type ListedStage, subjectOf } from "./listed-stages.ts";
import type { LibraryNeeds, Tab } from "./needs.ts";
import { Thumbnail } from "./thumbnail.tsx";
import "./stage-cards.css";

export function CampaignPage({ needs }: { needs: LibraryNeeds }): VNode {
  const stages = campaignStages();
  const upNext = furthestOf(needs.records, needs.settings.values.rules);
  return (
    <TabbedPage needs={needs} tab="stages">
      {WORLD_NAMES.map((world) => (
        <section key={world} class="world" aria-label={labelOfWorld(world)}>
          <h3>{labelOfWorld(world)}</h3>
          <Cards
            needs={needs}
            stages={stages.filter(({ number }) => worldOf({ stageNumber: number }) === world)}
            upNext={upNext}
          />
        </section>
      ))}
    </TabbedPage>
  );
}

/** The page that the tabs share. */
export function TabbedPage({
  needs,
  tab: shown,
  children,
}: {
  needs: LibraryNeeds;
  tab: Tab;
  children: ComponentChildren;
}): VNode {
  const tab = (name: Tab, label: string): VNode => (
    <button class="tab" aria-pressed={name === shown} onClick={() => needs.showTab(name)}>
      {label}
    </button>
  );
  return (
    <Sheet label={t.stages.title} class="dialog from-top">
      <div class="card page stages">
        <PageHeader title={t.stages.title} main={shown !== "myStages"} />
        <div class="strip">
          {tab("stages", libraryWords.campaign)}
          {tab("myStages", libraryWords.mine)}
          {!needs.pages.areOverEditor && tab("arenas", t.versus.arenas)}
          <span />
          {shown === "arenas" || needs.pages.areOverEditor ? (
            <RulesDial settings={needs.settings} />
          ) : (
            <needs.PlayDials />
          )}
          <button onClick={() => needs.edit({})}>{libraryWords.newStage}</button>
          <button onClick={needs.pickFiles}>{libraryWords.import}</button>
        </div>
        {children}
      </div>
    </Sheet>
  );
}

interface CardsProps {
  readonly needs: LibraryNeeds;
  readonly stages: readonly ListedStage[];
  readonly upNext?: number;
}

export function StageCards({ needs, stages, upNext }: CardsProps): VNode {
  return useMemo(
    () => (
      <LongList items={stages} startAt={Math.max((upNext ?? 1) - 1, 0)}>
        {(part) => <Cards needs={needs} stages={part} upNext={upNext} />}
      </LongList>
    ),
    [needs, stages, upNext],
  );
}

/** A card plays its stage. Over the editor, it opens it there. */
function Cards({ needs, stages, upNext }: CardsProps): VNode {
  const { records, settings, pages } = needs;
  const { rules } = settings.values;
  const choose = (listed: ListedStage): void =>
    pages.areOverEditor ? needs.edit(subjectOf(listed)) : needs.play(listed.number, listed.list());
  return (
    <ol class="cards">
      {stages.map((listed) => {
        const { ref, stage, title, number } = listed;
        const best = records.best("stageScores", stageKey(rules, stage));
        const { wave, hasBots } = needs.bestWaveOn(stage) ?? {};
        return (
          <li key={ref}>
            <button
              class={number === upNext ? "level-card primary" : "level-card"}
              onClick={() => choose(listed)}
            >
              <Thumbnail settings={settings} cells={stage.cells} />
              {rules === "frontline" && wave === undefined && (
                <MedalIcons won={keptMedals(records, stageKey(rules, stage))} />
              )}
              <b>{title}</b>
              {wave !== undefined ? (
                <small>
                  {wave > 0 && <Icon name="star" />}
                  {wave > 0 ? t.survival[hasBots ? "waveWithBots" : "wave"](wave) : t.survival.notPlayed}
                </small>
              ) : (
                <small>
                  {best !== undefined && <Icon name="star" />}
                  {best !== undefined
                    ? libraryWords.best(best)
                    : number === upNext
                      ? libraryWords.upNext
                      : libraryWords.notCleared}
                </small>
              )}
            </button>
            <IconButton icon="more" label={libraryWords.more(title)} onClick={() => needs.openDetails(ref)} />
          </li>
        );
      })}
    </ol>
  );
}
