import type { ControlGroup } from "../../engine/input/actions.ts";
import { words } from "./words/listing.ts";

// prettier-ignore
const BINDINGS = {
  tower1: ["Digit1", "Numpad1", ""], tower2: ["Digit2", "Numpad2", ""], tower3: ["Digit3", "Numpad3", ""],
  tower4: ["Digit4", "Numpad4", ""], tower5: ["Digit5", "Numpad5", ""], tower6: ["Digit6", "Numpad6", ""],
  previousTower: ["", "", "Pad4"], nextTower: ["", "", "Pad5"], previousSlot: ["KeyQ", "", ""], nextSlot: ["KeyE", "", ""],
  aim: ["KeyT", "", "Pad2"], sell: ["KeyX", "", "Pad1"], call: ["KeyN", "", "Pad7"], speed: ["KeyF", "", "Pad6"],
  airstrike: ["Digit7", "Numpad7", ""], barricade: ["Digit8", "Numpad8", ""], ownTank: ["Digit9", "Numpad9", ""],
  preview: ["KeyG", "", ""],
} as const;

export const DEFENCE_CONTROLS: ControlGroup = {
  scope: "game",
  bindings: BINDINGS,
  later: ["airstrike", "barricade", "ownTank", "preview"],
  title: () => words.listing.title,
  labelOf(action) {
    const { towers, actions } = words.listing;
    const tower = Object.values(towers).find((_, index) => action === `tower${index + 1}`);
    return tower?.[0] ?? actions[action as keyof typeof actions];
  },
};
