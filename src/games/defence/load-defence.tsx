// The ways into the tower defence. All of that game loads with this file.
import "../../engine/audio/all-sounds.ts";
import { loadChunk } from "../../engine/browser/load-chunk.ts";
import type { LoadedGame } from "../../engine/game/game.ts";
import type { Run } from "../../engine/game/run.ts";
import { MatchLog } from "../../engine/runner/match-log.ts";
import type { Page } from "../../engine/ui/page.ts";
import type { DefenceHost } from "./host.ts";
import { DefenceRun, type DefenceRunNeeds } from "./play/defence-run.ts";
import { defencePresentation } from "./presentation.ts";
import { readMapFile } from "./read-map-file.ts";
import { defenceRecording, type DefenceTypes } from "./recording.ts";
import { HelpPage } from "./screens/help.tsx";
import { MapsPage } from "./screens/maps-page.tsx";
import { runScreens } from "./screens/run-screens.tsx";
import { defenceSetup } from "./setup.ts";
import type { DefenceMap } from "./sim/map.ts";
import type { DefenceSetup } from "./sim/state.ts";
import "./screens/dock.css";
import "./screens/screens.css";

export interface LoadedDefence extends LoadedGame {
  readonly mapsPage: Page;
  readonly helpPage: Page;
  readonly runOf: (setup: DefenceSetup) => Run;
  runOfFile(file: Blob): Promise<Run>;
}

export function loadDefence(host: DefenceHost): LoadedDefence {
  const { records, savedRuns, pages, runs, pickFiles, display, gamepads, newSeed } = host;
  const leaveForMaps = (): void => runs.leave({ then: () => pages.open(mapsPage) });
  const needs: DefenceRunNeeds = {
    records,
    display,
    gamepads,
    newSeed,
    screensOf: (run) => runScreens(run, records, leaveForMaps),
  };
  const runOf = (setup: DefenceSetup): Run => new DefenceRun(needs, new MatchLog(defenceRecording, setup));
  const newRun = (stage: number | DefenceMap, endless = false): Run =>
    runOf(defenceSetup({ stage, endless, seed: newSeed() }));

  const helpPage: Page = { name: "defenceHelp", render: () => <HelpPage records={records} /> };
  const mapsPage: Page = {
    name: "maps",
    render: () => (
      <MapsPage
        {...{ records, savedRuns, runs, pickFiles }}
        startMap={(number, endless) => runs.start(newRun(number, endless))}
        openEditor={() => host.edit()}
        openHelp={() => pages.open(helpPage)}
      />
    ),
  };
  return {
    simulation: defenceRecording,
    presentation: defencePresentation,
    newRun: (stage = 1) => newRun(stage),
    resumeRun: (log: MatchLog<DefenceTypes>) => new DefenceRun(needs, log),
    mapsPage,
    helpPage,
    runOf,
    runOfFile: async (file) => newRun(await readMapFile(file)),
    loadOnline: async () =>
      (await loadChunk(() => import("./online/online-defence.tsx"))).onlineDefence(host),
  };
}
