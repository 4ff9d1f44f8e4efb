import type { Signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameHost } from "../../../engine/game/host.ts";
import { Options } from "../../../engine/ui/options.tsx";
import { PageHeader } from "../../../engine/ui/page-header.tsx";
import { Sheet } from "../../../engine/ui/sheet.tsx";
import { GuideButton } from "../guide/guide-page.tsx";
import { t } from "../words/index.ts";
import { DifficultyOptions } from "./difficulty-options.tsx";
import { MapCard } from "./map-card.tsx";
import { type MapEntry, mapEntries, type Mode, MODES } from "./map-entries.ts";
import { hasWon } from "./records.ts";
import type { DifficultyChoice } from "./settings.ts";
import "./maps-page.css";

interface Props extends Pick<GameHost, "records" | "savedRuns" | "runs"> {
  readonly difficulty: DifficultyChoice;
  /** It outlasts the page, so that a challenge leads back to the challenges. */
  readonly mode: Signal<Mode>;
  /** The buttons that lead to a player's own maps. */
  readonly ownMaps: ComponentChildren;
  readonly startMap: (options: MapEntry["options"]) => void;
  readonly openHelp: () => void;
}

export function MapsPage(props: Props): VNode {
  const { records, runs, difficulty, mode, ownMaps, startMap, openHelp } = props;
  const entries = mapEntries(props, difficulty.value, mode.value);
  const open = entries.filter(({ isOpen }) => isOpen);
  const next =
    open.find(({ number }) => !hasWon(records, number)) ?? open.find(({ best }) => !best) ?? open[0];
  const list = useRef<HTMLOListElement>(null);
  // It has the focus, and may lie far down.
  useLayoutEffect(() => list.current?.querySelector(":focus")?.scrollIntoView({ block: "nearest" }), []);
  const modeNames = { ...t.listing, campaign: t.campaign.title };
  return (
    <Sheet label={t.defence.maps} class="dialog maps-page">
      <div class="card page">
        <PageHeader title={t.listing.title} main={next !== undefined}>
          <GuideButton records={records} />
          <button onClick={openHelp}>{t.common.help}</button>
        </PageHeader>
        <div class="own-maps">{ownMaps}</div>
        <div class="map-choices">
          <DifficultyOptions value={difficulty.value} onChoose={difficulty.choose} />
          <div class="explained-choice">
            <Options
              label={t.campaign.mode}
              options={MODES.map((each) => [each, modeNames[each]] as const)}
              value={mode.value}
              onChoose={(chosen) => (mode.value = chosen)}
            />
            <small>{t.campaign.modes[mode.value]}</small>
          </div>
        </div>
        <ol ref={list} class={`maps ${mode.value}`}>
          {entries.map((entry) => (
            <li key={entry.number}>
              <MapCard
                {...{ entry, records }}
                difficulty={difficulty.value}
                mode={mode.value}
                isNext={entry === next}
                play={() => (entry.saved ? runs.continue(entry.saved.id) : startMap(entry.options))}
              />
            </li>
          ))}
        </ol>
      </div>
    </Sheet>
  );
}
