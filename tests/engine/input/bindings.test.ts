import { expect, test } from "vitest";
import { Bindings } from "../../../src/engine/input/bindings.ts";
import { wayOfStick } from "../../../src/engine/input/stick.ts";
import { DEFENCE_CONTROLS } from "../../../src/games/defence/controls.ts";
import { MAP_EDITOR_CONTROLS } from "../../../src/games/defence/editor/controls.ts";
import { EDITOR_CONTROLS } from "../../../src/games/tanks/editor/controls.ts";
import { VIEWER_CONTROLS } from "../../../src/shell/replays/controls.ts";

const bindings = new Bindings(() => ({}));
for (const group of [EDITOR_CONTROLS, DEFENCE_CONTROLS, MAP_EDITOR_CONTROLS, VIEWER_CONTROLS])
  bindings.add(group);
const ACTIONS = bindings.groups.flatMap((group) => Object.keys(group.bindings));

test("an action's name is taken once, since it is stored", () => {
  expect(() => bindings.add({ scope: "game", bindings: { sell: ["KeyZ", "", ""] } })).toThrow('"sell"');
});

test("the default bindings have no clash", () => {
  expect(
    ACTIONS.flatMap((action) => bindings.of(action).flatMap((code) => bindings.clashesOf(action, code))),
  ).toEqual([]);
});

test("a later action's usual key gives way to one that the player had bound, where the two would meet", () => {
  const own = new Bindings(() => ({
    camera: ["Digit7", "", ""],
    pen: ["Digit8", "", ""],
    mute: ["KeyT", "", ""],
  }));
  for (const group of [EDITOR_CONTROLS, DEFENCE_CONTROLS]) own.add(group);
  expect(["airstrike", "barricade", "aim"].map((action) => own.of(action))).toEqual([
    ["", "Numpad7", ""],
    ["Digit8", "Numpad8", ""],
    ["KeyT", "", "Pad2"],
  ]);
});

test("so does a key of the map editor, which came after such bindings were saved", () => {
  const own = new Bindings(() => ({ camera: ["Digit7", "", ""], undo: ["Backspace", "", ""] }));
  own.add(MAP_EDITOR_CONTROLS);
  expect([own.of("eraseTool"), own.of("remove")]).toEqual([
    ["", "Numpad7", ""],
    ["Delete", "", "Pad2"],
  ]);
});

test.each([
  ["fire2", "KeyW", ["up1"]],
  ["camera", "Pad2", ["aim", "size", "remove", "takeOver"]],
  ["undo", "KeyG", ["size", "toolOption"]],
  ["pen", "KeyZ", ["undo"]],
  ["pen", "Delete", []],
  ["stepOn", "KeyX", []],
])("%s on %s clashes with %j", (action, code, others) => {
  expect(bindings.clashesOf(action, code)).toEqual(others);
});

test.each([
  [0.3, 0.2, undefined, undefined],
  [0.4, 0, undefined, undefined],
  [0.4, 0, "right", "right"],
  [0.2, 0, "right", undefined],
  [-0.1, -0.9, undefined, "up"],
  [0.65, 0.7, "right", "right"],
  [0.7, 0.65, "down", "down"],
  [0.5, 0.8, "right", "down"],
])("a stick at %d, %d that was %s steers %s", (x, y, before, way) => {
  expect(wayOfStick(x, y, before)).toBe(way);
});
