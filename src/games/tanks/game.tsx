// The tank battle, as the shell sees it. It plays behind the menu, so all but its editor and lists load with the page.
import { onDemand } from "../../engine/browser/load-chunk.ts";
import { randomSeed } from "../../engine/browser/random-ids.ts";
import { Drafts } from "../../engine/editing/drafts.ts";
import { LevelLibrary } from "../../engine/editing/level-library.ts";
import type { LinkKind } from "../../engine/game/file-kind.ts";
import type { Game, LoadedGame } from "../../engine/game/game.ts";
import type { GameHost } from "../../engine/game/host.ts";
import type { Run } from "../../engine/game/run.ts";
import type { MatchLog } from "../../engine/runner/match-log.ts";
import { EDITOR_CONTROLS } from "./editor/controls.ts";
import type { Subject } from "./editor/editor.ts";
import { labelOfPlaces } from "./labels.ts";
import type { LibraryHost, Tab } from "./library/needs.ts";
import { importLaterModes, needsLaterModes } from "./load-later-modes.ts";
import { createDemo } from "./play/demo.ts";
import { TANK_MODES } from "./play/modes.ts";
import { hasBots } from "./play/party.ts";
import { RunMaker } from "./play/run-maker.ts";
import { savedTankRuns } from "./play/saved-run.ts";
import { type StageList, listOfOne } from "./play/stage-list.ts";
import { tankPresentation } from "./presentation.ts";
import { tankRecording } from "./recording.ts";
import { MenuChoices } from "./screens/menu-choices.tsx";
import { PlayDials } from "./screens/play-dials.tsx";
import { runScreens } from "./screens/run-screens.tsx";
import { declareTankSettings } from "./settings.ts";
import { ruleSetOf } from "./sim/rules.ts";
import type { TankTypes } from "./sim/simulation.ts";
import type { TankSetup } from "./sim/state.ts";
import { CAMPAIGN } from "./stages/campaign.ts";
import type { Stage } from "./stages/stage.ts";
import { DRAFT_STORE, STAGES_STORE } from "./stored-stage.ts";
import { bestWaveOf } from "./survival/best-wave.ts";
import { SURVIVAL_MODE } from "./survival/mode.ts";
import { loadFrontlineParts } from "./view/frontline-parts.ts";
import { VERSUS_MODE } from "./versus/mode.ts";
import { t } from "./words/index.ts";

// Its portraits need the Frontline models and rules.
const loadHelp = onDemand(
  async () =>
    (await Promise.all([import("./screens/help.tsx"), loadFrontlineParts(), importLaterModes()]))[0],
);
const loadLaterModes = onDemand(importLaterModes);
const loadOnline = onDemand(async () => {
  const online = await import("./online/online-tanks.tsx");
  await online.loadEveryMode();
  return online;
});
const loadLibrary = onDemand(() => import("./library/pages.tsx"));
const loadStageLinks = onDemand(() => import("./stage-link.ts"));
const loadJoinPage = onDemand(() => import("./join/join-page.tsx"));
const loadImporters = onDemand(() => import("./library/import-preview.tsx"));

export function createTanks(host: GameHost): Game {
  const { storage, records, pages, runs, notices, speaker, input, gamepads, newSeed, pickFiles } = host;
  const settings = declareTankSettings(host);
  const library = new LevelLibrary(storage, STAGES_STORE);
  const drafts = new Drafts(storage, library, DRAFT_STORE);

  const play = (stage?: number, list?: StageList): void => runs.start(maker.start({ stage, list }));
  const playVersus: LibraryHost["playVersus"] = (where) => runs.start(maker.startIn(VERSUS_MODE, where));

  const loadEditor = onDemand(async () => {
    const { createEditorOpener } = await import("./editor/open-editor.tsx");
    const openLibrary = (): void => openTab(library.packs.length > 0 ? "myStages" : "stages");
    return createEditorOpener({
      runs,
      pages,
      notices,
      speaker,
      library,
      drafts,
      settings,
      runOf: (stage) => maker.startIn(undefined, { list: listOfOne(stage) }),
      openLibrary,
    });
  });
  const edit = (subject?: Subject): void =>
    pages.whenLoaded(t.editor.title, loadEditor(), (open) => open(subject));

  const libraryHost: LibraryHost = {
    records,
    pages,
    notices,
    pickFiles,
    library,
    settings,
    play,
    playVersus,
    PlayDials: () => <PlayDials maker={maker} settings={settings} />,
    bestWaveOn({ cells }) {
      if (maker.mode !== SURVIVAL_MODE) return undefined;
      const { difficulty, party } = maker.choicesFor(SURVIVAL_MODE);
      return { wave: bestWaveOf(records, { cells, difficulty, party }), hasBots: hasBots(party) };
    },
    edit,
  };
  const maker: RunMaker = new RunMaker(
    { ...libraryHost, input, gamepads, newSeed, runs, screensOf: (run) => runScreens(run, libraryHost) },
    host.address,
  );
  const openTab = (tab: Tab): void =>
    pages.whenLoaded(t.stages.title, loadLibrary(), ({ openLibrary }) => openLibrary(libraryHost, tab));

  const openSeats = (start: () => void): void =>
    pages.whenLoaded(t.menu.players, loadJoinPage(), ({ openJoinPage }) =>
      openJoinPage({ input, pages, gamepads, settings, mode: maker.mode, start }),
    );

  const loaded: LoadedGame = {
    simulation: tankRecording,
    presentation: tankPresentation,
    async loadFor(setups) {
      if (setups.some(needsLaterModes)) await loadLaterModes();
    },
    newRun: (stage) => maker.startFromAddress(stage),
    resumeRun: (log: MatchLog<TankTypes>, saved) => maker.resume(log, saved),
    loadOnline: async () => (await loadOnline()).createOnlineTanks(maker, host.display),
    invitationOf(setup: TankSetup) {
      const mode = TANK_MODES.find(({ plays }) => plays(setup));
      const { label, fromAddress } = mode?.invitationOf?.(setup) ?? {};
      return label ? { label, open: () => runs.start(maker.startIn(mode, { fromAddress })) } : undefined;
    },
  };
  return {
    name: tankRecording.name,
    title: () => t.menu.title,
    load: () => Promise.resolve(loaded),
    describePlaces: (first, last) =>
      (TANK_MODES.find(({ name }) => name === first.kind)?.describePlaces ?? labelOfPlaces)(first, last),
    describeStanding: (standing) =>
      TANK_MODES.map((mode) => mode.describeStanding?.(standing)).find(Boolean) ??
      t.tanks.score(standing.score ?? 0),
    describeOutcome: (outcome, standing) =>
      TANK_MODES.map((mode) => mode.describeOutcome?.(outcome, standing)).find(Boolean),
    startedBy: TANK_MODES.flatMap(({ name, readAddress }) => (readAddress ? name : [])),
    stageCount: CAMPAIGN.length,
    controls: [EDITOR_CONTROLS],
    savedRuns: savedTankRuns(library),
    files: [
      {
        takes: "many",
        createReader: async (over) => (await loadImporters()).createReader(libraryHost, over),
      },
    ],
    links: [stageLinkKind((stage) => maker.start({ list: listOfOne(stage) }))],
    openHelp(others, run) {
      const setup = (run?.log as MatchLog<TankTypes> | undefined)?.setup;
      const mode = setup ? TANK_MODES.find(({ plays }) => plays(setup)) : maker.mode;
      const ruleSet = setup ? ruleSetOf(setup.rules) : maker.choicesFor(mode).rules;
      pages.whenLoaded(t.common.help, loadHelp(), ({ HelpPage }) =>
        pages.open({ name: "help", render: () => <HelpPage {...{ ruleSet, others }} mode={mode?.name} /> }),
      );
    },
    front: {
      Choices: ({ stage, continueButton }) => (
        <MenuChoices
          {...{ settings, records, gamepads, maker, stage, continueButton }}
          start={() => play(stage)}
          openSeats={() => openSeats(() => play(stage))}
        />
      ),
      links: () => [
        { label: t.stages.title, open: () => openTab(maker.mode === VERSUS_MODE ? "arenas" : "stages") },
        {
          label: t.editor.title,
          note: drafts.hasUnsavedWork ? t.editor.unsaved : undefined,
          open: () => edit(),
        },
      ],
      createDemo: () => ({ presentation: tankPresentation, runner: createDemo(randomSeed()) }),
    },
  };
}

function stageLinkKind(runOf: (stage: Stage) => Run | Promise<Run>): LinkKind {
  return {
    async read(fragment) {
      if (!fragment.includes("stage=")) return undefined;
      const stage = await (await loadStageLinks()).readStageLink(fragment);
      return stage && { kind: "run", run: await runOf(stage) };
    },
  };
}
