import type { ControlGroup } from "../../../engine/input/actions.ts";
import { t } from "../words/index.ts";

// prettier-ignore
const BINDINGS = {
  brick: ["Digit1", "Numpad1", ""], steel: ["Digit2", "Numpad2", ""], water: ["Digit3", "Numpad3", ""],
  grass: ["Digit4", "Numpad4", ""], sand: ["Digit5", "Numpad5", ""], empty: ["Digit6", "Numpad6", ""],
  previousTerrain: ["KeyQ", "", "Pad4"], nextTerrain: ["KeyE", "", "Pad5"],
  pen: ["KeyB", "", ""], line: ["KeyL", "", ""], rectangle: ["KeyO", "", ""], fill: ["KeyF", "", ""],
  size: ["KeyG", "", "Pad2"], mirror: ["KeyX", "", ""], world: ["KeyN", "", ""], generate: ["KeyU", "", ""],
} as const;

export const EDITOR_CONTROLS: ControlGroup = {
  scope: "editor",
  bindings: BINDINGS,
  title: () => t.editor.title,
  labelOf: (action: keyof typeof BINDINGS) => t.editor.actions[action],
};
