// What a press can mean, and the codes that mean it until the player rebinds them.
import { t } from "../words/index.ts";

/** A name from a control group, or one of the fixed actions. Names are stored, so they never change. */
export type Action = string;

export const WAYS = ["up", "left", "down", "right"] as const;
export type Way = (typeof WAYS)[number];

export const STEPS: Readonly<Record<Way, { readonly x: number; readonly y: number }>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/**
 * Two keys or mouse buttons, and a gamepad's button. An empty place is "". Keys go by `KeyboardEvent.code`, and a
 * pad's buttons by the standard mapping.
 */
export type Binding = readonly [key: string, otherKey: string, pad: string];
export const PAD_PLACE = 2;

/** In the order of the settings. Two groups are in use together only if one of them is "always", or shared in their scope. */
export const GROUP_SCOPES = ["always", "game", "editor", "viewer"] as const;

/** Actions that the player can rebind, as one table in the settings. */
export interface ControlGroup {
  readonly scope: (typeof GROUP_SCOPES)[number];
  readonly bindings: Readonly<Record<Action, Binding>>;
  /** Actions that a later release added. Their usual codes give way to those that the player has bound. */
  readonly later?: readonly Action[];
  /** For a player's steering and fire. All pads are laid out alike, so only seat 0 binds their buttons. */
  readonly seat?: number;
  readonly isShared?: boolean;
  title(): string;
  labelOf(action: Action): string;
}

/** A pad's stick and the touch controls always mean the same. */
export const stickCode = (way: Way): string => `Stick.${way}`;
export const touchCode = (what: Way | "fire"): string => `Touch.${what}`;
/** Tells the players' pads apart. */
export const seatedCode = (code: string, seat: number): string => `${code}@${seat}`;

export const menuAction = (way: Way): Action => `menu.${way}`;

/** These cannot be rebound, so that no binding can lock a player out of the settings. */
export const FIXED_ACTIONS: Readonly<Record<Action, readonly string[]>> = {
  [menuAction("up")]: ["ArrowUp", "Pad12", stickCode("up")],
  [menuAction("down")]: ["ArrowDown", "Pad13", stickCode("down")],
  [menuAction("left")]: ["ArrowLeft", "Pad14", stickCode("left")],
  [menuAction("right")]: ["ArrowRight", "Pad15", stickCode("right")],
  confirm: ["Space", "Enter", "NumpadEnter", "Pad0"],
  back: ["Escape", "Pad1"],
  switchPanel: ["Pad9"],
  // These go by their letters, as in every other program.
  saveShortcut: ["Ctrl+s", "Ctrl+Shift+s"],
  undoShortcut: ["Ctrl+z"],
  redoShortcut: ["Ctrl+y", "Ctrl+Shift+y", "Ctrl+Shift+z"],
};

/** Either player's. */
export const FIRE_ACTIONS = ["fire1", "fire2"];
export const steeringActions = (way: Way): Action[] => [`${way}1`, `${way}2`];

type ActionWord = keyof typeof t.controls.actions;

function playerGroup(seat: number, bindings: Record<Way | "fire", Binding>): ControlGroup {
  return {
    scope: "always",
    seat,
    bindings: Object.fromEntries(
      Object.entries(bindings).map(([what, codes]) => [`${what}${seat + 1}`, codes]),
    ),
    title: () => t.common.player(seat),
    labelOf: (action) => t.controls.actions[action.slice(0, -1) as ActionWord],
  };
}

// prettier-ignore
export const COMMON_GROUPS: readonly ControlGroup[] = [
  playerGroup(0, {
    up: ["KeyW", "", "Pad12"], left: ["KeyA", "", "Pad14"], down: ["KeyS", "", "Pad13"], right: ["KeyD", "", "Pad15"],
    fire: ["Space", "Mouse0", "Pad0"],
  }),
  playerGroup(1, {
    up: ["ArrowUp", "", ""], left: ["ArrowLeft", "", ""], down: ["ArrowDown", "", ""], right: ["ArrowRight", "", ""],
    fire: ["Enter", "NumpadEnter", ""],
  }),
  {
    scope: "always",
    bindings: {
      pause: ["KeyP", "Escape", "Pad9"], camera: ["KeyC", "", "Pad3"], record: ["KeyR", "", "Pad10"],
      clip: ["KeyV", "", "Pad8"], mute: ["KeyM", "", "Pad11"],
    },
    title: () => t.controls.everywhere,
    labelOf: (action) => t.controls.actions[action as ActionWord],
  },
  {
    scope: "editor",
    isShared: true,
    bindings: { undo: ["KeyZ", "", "Pad6"], redo: ["KeyY", "", "Pad7"], test: ["KeyT", "", ""] },
    title: () => t.controls.editors,
    labelOf: (action) => t.controls.actions[action as ActionWord],
  },
];
