// The ways into the tower defence. All of that game loads with this file.
import { signal } from "@preact/signals";
import "../../engine/audio/all-sounds.ts";
import { loadChunk } from "../../engine/browser/load-chunk.ts";
import { LOOSE } from "../../engine/editing/level-library.ts";
import type { LoadedGame } from "../../engine/game/game.ts";
import type { Run } from "../../engine/game/run.ts";
import { MatchLog } from "../../engine/runner/match-log.ts";
import type { Page } from "../../engine/ui/page.ts";
import type { Mode } from "./campaign/map-entries.ts";
import { MapsPage } from "./campaign/maps-page.tsx";
import { practiceLog } from "./debrief/play-again.ts";
import { PracticeRun } from "./debrief/practice-run.ts";
import type { DefenceHost } from "./host.ts";
import { OwnMapButtons } from "./library/own-map-buttons.tsx";
import { OwnMapRun, type OwnMapRunNeeds } from "./library/own-map-run.ts";
import { OwnMaps } from "./library/own-maps.ts";
import { words as libraryWords } from "./library/words/index.ts";
import { DefenceRun } from "./play/defence-run.ts";
import { defencePresentation } from "./presentation.ts";
import { defenceRecording, type DefenceTypes } from "./recording.ts";
import { HelpPage } from "./screens/help.tsx";
import { runScreens } from "./screens/run-screens.tsx";
import { type DefenceOptions, defenceSetup } from "./setup.ts";
import type { DefenceSetup } from "./sim/state.ts";
import { t } from "./words/index.ts";
import "./screens/dock.css";
import "./screens/screens.css";

export interface LoadedDefence extends LoadedGame {
  readonly mapsPage: Page;
  readonly helpPage: Page;
  readonly runOf: (setup: DefenceSetup) => Run;
  readonly ownMaps: OwnMaps;
}

export function loadDefence(host: DefenceHost): LoadedDefence {
  const { records, savedRuns, pages, runs, pickFiles, display, gamepads, newSeed, difficulty } = host;
  const { library } = host;
  const leaveForMaps = (run: DefenceRun): void =>
    runs.leave({
      then() {
        pages.open(mapsPage);
        const kept = run instanceof OwnMapRun && run.own.id && library.find(run.own.id);
        if (kept) ownMaps.openLibrary("myMaps", kept.pack.id === LOOSE ? undefined : kept.pack.id);
      },
    });
  const needs: OwnMapRunNeeds = {
    ...{ records, display, gamepads, newSeed, library },
    screensOf: (run) =>
      runScreens(
        run,
        records,
        () => leaveForMaps(run),
        ({ moves }) =>
          runs.goBack(async (job) => new PracticeRun(needs, await practiceLog(run.log, moves, job), run)),
        () => run instanceof OwnMapRun && <OwnMapButtons needs={host} own={run.own} />,
      ),
  };
  const ownMaps = new OwnMaps(host, needs);
  const runOf = (setup: DefenceSetup): Run => new DefenceRun(needs, new MatchLog(defenceRecording, setup));
  const newRun = (options: Omit<DefenceOptions, "seed">): Run =>
    runOf(defenceSetup({ ...options, seed: newSeed() }));
  const mode = signal<Mode>("campaign");

  const helpPage: Page = { name: "defenceHelp", render: () => <HelpPage records={records} /> };
  const mapsPage: Page = {
    name: "maps",
    render: () => (
      <MapsPage
        {...{ records, savedRuns, runs, difficulty, mode }}
        ownMaps={
          <>
            <button onClick={() => host.edit()}>{t.campaign.makeMap}</button>
            <button onClick={() => ownMaps.openLibrary()}>{libraryWords.mine}</button>
            <button onClick={pickFiles}>{t.defence.openMap}</button>
          </>
        }
        startMap={(options) => runs.start(newRun(options))}
        openHelp={() => pages.open(helpPage)}
      />
    ),
  };
  return {
    simulation: defenceRecording,
    presentation: defencePresentation,
    newRun: (stage = 1) => newRun({ stage, difficulty: difficulty.ofAddress }),
    resumeRun: (log: MatchLog<DefenceTypes>, saved) =>
      log.setup.mapNumber === 0 ? OwnMapRun.resume(needs, log, saved) : new DefenceRun(needs, log),
    mapsPage,
    helpPage,
    runOf,
    ownMaps,
    loadOnline: async () =>
      (await loadChunk(() => import("./online/online-defence.tsx"))).onlineDefence(host, ownMaps),
  };
}
