import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { LevelCard } from "../../../engine/editing/library/level-card.tsx";
import { TabbedSheet } from "../../../engine/editing/library/tabbed-sheet.tsx";
import { LongList } from "../../../engine/editing/long-list.tsx";
import { Icon } from "../../../engine/ui/icon.tsx";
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
  const { areOverEditor } = needs.pages;
  const tabs = [
    ["stages", libraryWords.campaign],
    ["myStages", libraryWords.mine],
    ["arenas", t.versus.arenas],
  ] as const;
  return (
    <TabbedSheet
      {...{ needs, shown, children }}
      title={t.stages.title}
      tabs={tabs.filter(([name]) => name !== "arenas" || !areOverEditor)}
      main={shown !== "myStages"}
      dials={
        shown === "arenas" || areOverEditor ? <RulesDial settings={needs.settings} /> : <needs.PlayDials />
      }
    />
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
          <LevelCard
            key={ref}
            title={title}
            isNext={number === upNext}
            choose={() => choose(listed)}
            openDetails={() => needs.openDetails(ref)}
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
          </LevelCard>
        );
      })}
    </ol>
  );
}
