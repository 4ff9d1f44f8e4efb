// The map editor loads with this file, when it is first wanted.
import { askBeforeClosing } from "../../../engine/editing/ask-before-closing.ts";
import type { EditorScreen } from "../../../engine/game/host.ts";
import type { MatchLog } from "../../../engine/runner/match-log.ts";
import type { DefenceHost } from "../host.ts";
import type { LoadedDefence } from "../load-defence.tsx";
import type { DefenceTypes } from "../recording.ts";
import { BotPage } from "./bot-trial/bot-page.tsx";
import { BotTrial } from "./bot-trial/bot-trial.ts";
import { botWords } from "./bot-trial/words/index.ts";
import { faultsOf, isPlayable } from "./faults.ts";
import { MapEditor, type MapSubject } from "./map-editor.ts";
import { mapScene } from "./scene.ts";
import { EditorScreens } from "./screens/editor-screens.tsx";
import { FaultsPage } from "./screens/faults-page.tsx";
import { MoneyPage } from "./screens/money-page.tsx";
import type { MapEditorNeeds } from "./screens/needs.ts";
import { testSetup } from "./test-setup.ts";
import { WaveEditor } from "./waves/wave-editor.ts";
import { WavesPage } from "./waves/waves-page.tsx";

const PAGES = { waves: WavesPage, money: MoneyPage, faults: FaultsPage, bot: BotPage };

/** Makes the one editor, and returns the function that opens it. Without a subject, it opens on its draft. */
export function createEditorOpener(
  host: DefenceHost,
  { runOf, ownMaps }: LoadedDefence,
): (subject?: MapSubject) => void {
  const { runs, pages, notices, library, newSeed, watch } = host;
  const editor = new MapEditor(host);
  const [waves, bot] = [new WaveEditor(editor), new BotTrial(editor)];
  let testsFromWaves = false;
  askBeforeClosing(() => editor.level.isAtRisk);
  const needs: MapEditorNeeds = {
    ...{ editor, waves, bot, notices, watch },
    openLibrary: () => ownMaps.openLibrary(library.packs.length > 0 ? "myMaps" : "builtInMaps"),
    leave: () => runs.leave(),
    withPlayableMap(use) {
      editor.tools.release();
      if (isPlayable(faultsOf(editor.map.value))) use(editor.map.value);
      else needs.openPage("faults");
    },
    test: () =>
      needs.withPlayableMap((map) => {
        testsFromWaves = pages.top?.name === "waves";
        runs.start(runOf(testSetup(map, editor.firstWave, newSeed())), { returnTo: screen });
      }),
    testChosenWave() {
      editor.firstWave = waves.waves.chosen + 1;
      needs.test();
    },
    letBotTry: () =>
      needs.withPlayableMap(() => {
        if (pages.top?.name !== "bot") needs.openPage("bot");
        bot.start().catch((error: unknown) => notices.cannotOpen(botWords.bot, error));
      }),
    openPage(name) {
      const Page = PAGES[name];
      pages.open({ name, staysUnderReplay: name === "bot", render: () => <Page needs={needs} /> });
    },
  };
  const screen: EditorScreen = {
    game: "defence",
    createScene: () => mapScene(editor, host.display),
    onTested({ log }) {
      const { outcome, setup } = (log as MatchLog<DefenceTypes>).state;
      if (outcome === "won" && !setup.firstWave) editor.noteWin();
      // The editor is not on show yet.
      if (testsFromWaves) queueMicrotask(() => pages.areOverEditor && needs.openPage("waves"));
    },
    render: (covered) => <EditorScreens needs={needs} covered={covered} />,
  };
  return (subject) => {
    runs.leave({ to: screen, then: () => editor.open(subject) });
  };
}
