export const WAYS = ["up", "left", "down", "right"] as const;
export type Way = (typeof WAYS)[number];

/** Two keys or mouse buttons, and a gamepad's button. An empty place is "". */
export type Binding = readonly [key: string, otherKey: string, pad: string];
export const PAD_PLACE = 2;

/** Keys go by `KeyboardEvent.code`, and a pad's buttons by the standard mapping. Both players' pads are alike. */
// prettier-ignore
export const GROUPS = {
  first: {
    up1: ["KeyW", "", "Pad12"], left1: ["KeyA", "", "Pad14"], down1: ["KeyS", "", "Pad13"], right1: ["KeyD", "", "Pad15"],
    fire1: ["Space", "Mouse0", "Pad0"],
  },
  second: {
    up2: ["ArrowUp", "", ""], left2: ["ArrowLeft", "", ""], down2: ["ArrowDown", "", ""], right2: ["ArrowRight", "", ""],
    fire2: ["Enter", "NumpadEnter", ""],
  },
  common: {
    pause: ["KeyP", "Escape", "Pad9"], camera: ["KeyC", "", "Pad3"], record: ["KeyR", "", "Pad10"],
    clip: ["KeyV", "", "Pad8"], mute: ["KeyM", "", "Pad11"],
  },
  defence: {
    tower1: ["Digit1", "Numpad1", ""], tower2: ["Digit2", "Numpad2", ""], tower3: ["Digit3", "Numpad3", ""],
    tower4: ["Digit4", "Numpad4", ""], tower5: ["Digit5", "Numpad5", ""], tower6: ["Digit6", "Numpad6", ""],
    previousTower: ["", "", "Pad4"], nextTower: ["", "", "Pad5"], previousSlot: ["KeyQ", "", ""], nextSlot: ["KeyE", "", ""],
    aim: ["KeyT", "", "Pad2"], sell: ["KeyX", "", "Pad1"], call: ["KeyN", "", "Pad7"], speed: ["KeyF", "", "Pad6"],
  },
  editor: {
    brick: ["Digit1", "Numpad1", ""], steel: ["Digit2", "Numpad2", ""], water: ["Digit3", "Numpad3", ""],
    grass: ["Digit4", "Numpad4", ""], sand: ["Digit5", "Numpad5", ""], empty: ["Digit6", "Numpad6", ""],
    previousTerrain: ["KeyQ", "", "Pad4"], nextTerrain: ["KeyE", "", "Pad5"],
    pen: ["KeyB", "", ""], line: ["KeyL", "", ""], rectangle: ["KeyO", "", ""], fill: ["KeyF", "", ""],
    size: ["KeyG", "", "Pad2"], mirror: ["KeyX", "", ""], undo: ["KeyZ", "", "Pad6"], redo: ["KeyY", "", "Pad7"],
    test: ["KeyT", "", ""],
  },
  viewer: { stepBack: ["Comma", "", "Pad4"], stepOn: ["Period", "", "Pad5"], takeOver: ["KeyH", "", "Pad2"] },
} as const satisfies Record<string, Record<string, Binding>>;

export type Group = keyof typeof GROUPS;
export type Action = { [Name in Group]: keyof (typeof GROUPS)[Name] }[Group];
export type Bindings = Readonly<Record<Action, Binding>>;

export const DEFAULT_BINDINGS: Bindings = {
  ...GROUPS.first,
  ...GROUPS.second,
  ...GROUPS.common,
  ...GROUPS.defence,
  ...GROUPS.editor,
  ...GROUPS.viewer,
};
export const ACTIONS = Object.keys(DEFAULT_BINDINGS) as Action[];

/** A pad's stick and the touch controls always mean the same. */
export const stickCode = (way: Way): string => `Stick.${way}`;
export const touchCode = (what: Way | "fire"): string => `Touch.${what}`;
/** Tells the two players' pads apart. */
export const seated = (code: string, seat: number): string => `${code}@${seat}`;

export function actionsOf(bindings: Bindings, code: string): Action[] {
  const stick = WAYS.find((way) => stickCode(way) === code);
  return stick ? [`${stick}1`] : ACTIONS.filter((action) => code !== "" && bindings[action].includes(code));
}

/** The way that an action of either player steers. */
export function wayOf(action: Action | undefined): Way | undefined {
  return WAYS.find((way) => action === `${way}1` || action === `${way}2`);
}

export const STEPS: Readonly<Record<Way, { readonly x: number; readonly y: number }>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export function isFire(action: Action): boolean {
  return action === "fire1" || action === "fire2";
}

/** The other actions that a code would set off at the same time. The tower defence, the editor and the viewer never meet. */
export function clashesOf(bindings: Bindings, action: Action, code: string): Action[] {
  const modeOf = (one: Action): unknown =>
    [GROUPS.defence, GROUPS.editor, GROUPS.viewer].find((group) => one in group);
  const meets = (other: Action): boolean =>
    !modeOf(action) || !modeOf(other) || modeOf(action) === modeOf(other);
  return actionsOf(bindings, code).filter((other) => other !== action && meets(other));
}
