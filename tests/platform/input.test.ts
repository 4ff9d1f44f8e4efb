import { expect, test } from "vitest";
import { ACTIONS, clashesOf, DEFAULT_BINDINGS } from "../../src/platform/bindings.ts";
import { wayOfStick } from "../../src/platform/gamepads.ts";

test("the default bindings have no clash", () => {
  expect(
    ACTIONS.flatMap((action) =>
      DEFAULT_BINDINGS[action].flatMap((code) => clashesOf(DEFAULT_BINDINGS, action, code)),
    ),
  ).toEqual([]);
});

test.each([
  ["fire2", "KeyW", ["up1"]],
  ["camera", "Pad2", ["aim", "size", "takeOver"]],
  ["stepOn", "KeyX", []],
])("%s on %s clashes with %j", (action, code, others) => {
  expect(clashesOf(DEFAULT_BINDINGS, action, code)).toEqual(others);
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
