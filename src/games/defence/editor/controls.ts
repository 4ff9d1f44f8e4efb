import type { ControlGroup } from "../../../engine/input/actions.ts";
import { words } from "../words/listing.ts";

// prettier-ignore
const BINDINGS = {
  moveTool: ["Digit1", "Numpad1", ""], routeTool: ["Digit2", "Numpad2", ""], slotTool: ["Digit3", "Numpad3", ""],
  lakeTool: ["Digit4", "Numpad4", ""], landmarkTool: ["Digit5", "Numpad5", ""], featureTool: ["Digit6", "Numpad6", ""],
  eraseTool: ["Digit7", "Numpad7", ""], previousTool: ["KeyQ", "", "Pad4"], nextTool: ["KeyE", "", "Pad5"],
  toolOption: ["KeyG", "", ""], remove: ["Delete", "Backspace", "Pad2"],
} as const;

export const MAP_EDITOR_CONTROLS: ControlGroup = {
  scope: "editor",
  bindings: BINDINGS,
  later: Object.keys(BINDINGS),
  title: () => words.mapEditor.title,
  labelOf: (action: keyof typeof BINDINGS) => words.mapEditor.actions[action],
};
