// The stage editor loads with this file, when it is first wanted.
import { askBeforeClosing } from "../../../engine/editing/ask-before-closing.ts";
import type { Drafts } from "../../../engine/editing/drafts.ts";
import type { LevelLibrary } from "../../../engine/editing/level-library.ts";
import type { EditorScreen, GameHost } from "../../../engine/game/host.ts";
import type { Run } from "../../../engine/game/run.ts";
import type { TankSettings } from "../settings.ts";
import type { Stage } from "../stages/stage.ts";
import { Editor, type Subject } from "./editor.ts";
import { stageScene } from "./scene.ts";
import { EditorScreens } from "./screens/editor-screens.tsx";
import { EnemiesPage } from "./screens/enemies-page.tsx";
import type { EditorNeeds } from "./screens/needs.ts";

interface EditorHost extends Pick<GameHost, "runs" | "pages" | "notices" | "speaker"> {
  readonly library: LevelLibrary;
  readonly drafts: Drafts;
  readonly settings: TankSettings;
  readonly runOf: (stage: Stage) => Run | Promise<Run>;
  readonly openLibrary: () => void;
}

/** Makes the one editor, and returns the function that opens it. Without a subject, it opens on its draft. */
export function createEditorOpener(host: EditorHost): (subject?: Subject) => void {
  const { runs, pages, settings, notices, runOf, openLibrary } = host;
  const editor = new Editor(host);
  askBeforeClosing(() => editor.level.isAtRisk);
  const needs: EditorNeeds = {
    ...{ editor, settings, notices, openLibrary },
    test() {
      editor.release();
      runs.start(runOf(editor.stage.value), { returnTo: screen });
    },
    leave: () => runs.leave(),
    openEnemies: () => pages.open({ name: "enemies", render: () => <EnemiesPage editor={editor} /> }),
  };
  const screen: EditorScreen = {
    createScene: () => stageScene(editor, settings),
    render: (covered) => <EditorScreens needs={needs} covered={covered} />,
  };
  return (subject) => {
    editor.open(subject);
    runs.leave({ to: screen });
  };
}
