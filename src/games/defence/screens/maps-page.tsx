import type { VNode } from "preact";
import type { GameHost } from "../../../engine/game/host.ts";
import type { SavedRun } from "../../../engine/saves/saved-runs.ts";
import { Icon } from "../../../engine/ui/icon.tsx";
import { PageHeader } from "../../../engine/ui/page-header.tsx";
import { Sheet } from "../../../engine/ui/sheet.tsx";
import { GuideButton } from "../guide/guide-page.tsx";
import { MAPS } from "../maps/campaign.ts";
import { isEndless } from "../saved-run.ts";
import { t } from "../words/index.ts";
import { localName } from "../words/listing.ts";
import { Stars } from "./parts.tsx";
import { Thumbnail } from "./thumbnail.tsx";

interface Props extends Pick<GameHost, "records" | "savedRuns" | "runs" | "pickFiles"> {
  readonly startMap: (number: number, endless: boolean) => void;
  readonly openEditor: () => void;
  readonly openHelp: () => void;
}

/** A win opens the next map, and its own endless mode. */
export function MapsPage({
  records,
  savedRuns,
  runs,
  pickFiles,
  startMap,
  openEditor,
  openHelp,
}: Props): VNode {
  const underWay = savedRuns
    .list()
    .flatMap(({ game, saved }) => (game === "defence" && !saved.abandoned ? saved : []));
  const savedOn = (number: number, endless: boolean): SavedRun | undefined =>
    underWay.find((saved) => saved.place.number === number && isEndless(saved) === endless);
  const play = (number: number, endless: boolean): void => {
    const saved = savedOn(number, endless);
    if (saved) runs.continue(saved.id);
    else startMap(number, endless);
  };
  const starsOn = (number: number): number => records.best("stars", number) ?? 0;
  const isOpen = (number: number): boolean => number === 1 || starsOn(number - 1) + starsOn(number) > 0;
  const upNext = MAPS.findIndex((_, index) => !starsOn(index + 1));
  return (
    <Sheet label={t.defence.maps} class="dialog">
      <div class="card page">
        <PageHeader title={t.listing.title} main>
          <button onClick={openEditor}>{t.mapEditor.title}</button>
          <button onClick={pickFiles}>{t.defence.openMap}</button>
          <GuideButton records={records} />
          <button onClick={openHelp}>{t.common.help}</button>
        </PageHeader>
        <ol class="maps">
          {MAPS.map((map, index) => {
            const number = index + 1;
            const best = records.best("bestWaves", number);
            const wave = savedOn(number, false)?.standing.wave;
            const endlessWave = savedOn(number, true)?.standing.wave;
            const endless = best ? t.defence.endlessBest(best) : t.listing.endless;
            return (
              <li key={number}>
                <button
                  class={index === Math.max(0, upNext) ? "map primary" : "map"}
                  disabled={!isOpen(number)}
                  onClick={() => play(number, false)}
                >
                  <Thumbnail map={map} />
                  <b>
                    {number} {localName(map.name)}
                  </b>
                  <small>{wave ? t.defence.underWay(wave) : t.defence.waves(map.waves.length)}</small>
                  {isOpen(number) ? <Stars count={starsOn(number)} /> : <Icon name="lock" />}
                </button>
                <button class="endless" disabled={!starsOn(number)} onClick={() => play(number, true)}>
                  {endlessWave ? t.defence.endlessUnderWay(endlessWave) : endless}
                </button>
              </li>
            );
          })}
        </ol>
        <p class="aside">{t.defence.mapsNote}</p>
      </div>
    </Sheet>
  );
}
