import { computed } from "@preact/signals";
import type { Display } from "../../../engine/display/display.ts";
import type { PresentedMatch } from "../../../engine/display/presentation.ts";
import { editorPresentation, editorScene } from "../../../engine/editing/editor-scene.ts";
import { coverageOf } from "./coverage.ts";
import type { MapEditor } from "./map-editor.ts";
import { MapEditorView } from "./view/editor-view.ts";
import type { GuideState } from "./view/guides.ts";

export const MAP_PRESENTATION = editorPresentation<GuideState, MapEditorView>(
  (renderer) => new MapEditorView(renderer),
);

export function mapScene({ tools, faults }: MapEditor, display: Display): PresentedMatch {
  const percents = computed(() => {
    const map = tools.shownMap.value;
    const { tool } = tools.choice.value;
    const isShown = map.routes.length > 0 && (tool === "slot" || tool === "feature");
    return isShown ? map.slots.map((at) => ({ at, percent: coverageOf(map, at).percent })) : [];
  });
  return editorScene<GuideState>(MAP_PRESENTATION, () => ({
    map: tools.shownMap.value,
    density: display.inPicture({ x: 1, y: 0 }).x,
    tool: tools.choice.value.tool,
    isStroking: tools.stroke.value !== undefined,
    cursor: tools.cursor.value,
    selected: tools.selected.value,
    pen: tools.pen.value,
    preview: tools.preview.value,
    faults: faults.value,
    percents: percents.value,
  }));
}
