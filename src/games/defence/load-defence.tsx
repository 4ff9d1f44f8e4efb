// The ways into the tower defence. All of that game loads with this file.
import { signal } from "@preact/signals";
import "../../engine/audio/all-sounds.ts";
import { loadChunk } from "../../engine/browser/load-chunk.ts";
import type { LoadedGame } from "../../engine/game/game.ts";
import type { Run } from "../../engine/game/run.ts";
import { MatchLog } from "../../engine/runner/match-log.ts";
import type { Page } from "../../engine/ui/page.ts";
import type { Mode } from "./campaign/map-entries.ts";
import { MapsPage } from "./campaign/maps-page.tsx";
import { practiceLog } from "./debrief/play-again.ts";
import { PracticeRun } from "./debrief/practice-run.ts";
import type { DefenceHost } from "./host.ts";
import { DefenceRun, type DefenceRunNeeds } from "./play/defence-run.ts";
import { defencePresentation } from "./presentation.ts";
import { readMapFile } from "./read-map-file.ts";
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
  runOfFile(file: Blob): Promise<Run>;
}

export function loadDefence(host: DefenceHost): LoadedDefence {
  const { records, savedRuns, pages, runs, pickFiles, display, gamepads, newSeed, difficulty } = host;
  const leaveForMaps = (): void => runs.leave({ then: () => pages.open(mapsPage) });
  const needs: DefenceRunNeeds = {
    records,
    display,
    gamepads,
    newSeed,
    screensOf: (run) =>
      runScreens(run, records, leaveForMaps, ({ moves }) =>
        runs.goBack(async (job) => new PracticeRun(needs, await practiceLog(run.log, moves, job), run)),
      ),
  };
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
    resumeRun: (log: MatchLog<DefenceTypes>) => new DefenceRun(needs, log),
    mapsPage,
    helpPage,
    runOf,
    runOfFile: async (file) => newRun({ stage: await readMapFile(file), difficulty: difficulty.value }),
    loadOnline: async () =>
      (await loadChunk(() => import("./online/online-defence.tsx"))).onlineDefence(host, difficulty),
  };
}
