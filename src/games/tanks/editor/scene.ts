import type { PresentedMatch } from "../../../engine/display/presentation.ts";
import { editorPresentation, editorScene } from "../../../engine/editing/editor-scene.ts";
import { hasIce, type TankSettings } from "../settings.ts";
import { type EditorState, EditorView } from "./editor-view.ts";
import type { Editor } from "./editor.ts";

type Shown = Omit<EditorState, "tick" | "outcome">;

export const EDITOR_PRESENTATION = editorPresentation<Shown, EditorView>(
  (renderer) => new EditorView(renderer),
);

export function stageScene(editor: Editor, settings: TankSettings): PresentedMatch {
  return editorScene<Shown>(EDITOR_PRESENTATION, () => ({
    cells: editor.cells.value,
    // As in a test of the stage.
    stageNumber: 1,
    world: editor.stage.value.world,
    ice: hasIce(settings),
    brush: editor.brush.value,
    cursor: editor.cursor.value,
    flaws: editor.flaws.value,
  }));
}
