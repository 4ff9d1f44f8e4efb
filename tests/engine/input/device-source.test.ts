import { expect, test } from "vitest";
import { WAYS } from "../../../src/engine/input/actions.ts";
import { Bindings } from "../../../src/engine/input/bindings.ts";
import { shareControllers } from "../../../src/engine/input/controllers.ts";
import { deviceSource, heldCodesOf } from "../../../src/engine/input/device-source.ts";
import { HeldButtons } from "../../../src/engine/input/held-buttons.ts";

const bindings = new Bindings(() => ({}));

function setUp() {
  const buttons = new HeldButtons();
  const { read } = deviceSource({ bindings, held: buttons });
  const tap = (code) => (buttons.press(code), buttons.release(code));
  return { buttons, tap, ticks: (count, field) => Array.from({ length: count }, () => read()[field]) };
}

test("a tap between two ticks steers for one tick", () => {
  const { tap, ticks } = setUp();
  tap("KeyA");
  expect(ticks(2, "move")).toEqual(["left", undefined]);
});

test("two clicks between two ticks are two presses", () => {
  const { tap, ticks } = setUp();
  tap("Mouse0");
  tap("Mouse0");
  expect(ticks(4, "fire")).toEqual([true, false, true, false]);
});

test("letting go and pressing again between two ticks is a new press", () => {
  const { buttons, ticks } = setUp();
  buttons.press("Space");
  expect(ticks(2, "fire")).toEqual([true, true]);
  buttons.release("Space");
  buttons.press("Space");
  expect(ticks(3, "fire")).toEqual([false, true, true]);
});

test("two seats share nothing", () => {
  const shares = shareControllers([undefined, undefined]);
  const steering = (seat) => WAYS.flatMap((way) => heldCodesOf(bindings, way, shares[seat]));
  expect(heldCodesOf(bindings, "fire", shares[0])).toEqual(["Space", "Mouse0", "Touch.fire", "Pad0@0"]);
  expect(heldCodesOf(bindings, "fire", shares[1])).toEqual(["Enter", "NumpadEnter", "Pad0@1"]);
  expect(steering(0).filter((code) => steering(1).includes(code))).toEqual([]);
});
