import { expect, test } from "vitest";
import { shareControllers } from "../../../src/engine/input/controllers.ts";

test.each([
  ["- -", false, ["keys1 touch pad1", "keys2 pad2"]],
  ["- -", true, ["keys1 touch pad2", "keys2 pad1"]],
  ["- - -", false, ["keys1 touch pad2", "keys2 pad3", "pad1"]],
  ["- - - -", false, ["keys1 touch pad3", "keys2 pad4", "pad1", "pad2"]],
  ["pad1 pad2 -", false, ["pad1 keys2", "pad2", "keys1 touch pad3"]],
  ["keys2 pad3", false, ["keys2 touch pad1", "pad3 keys1"]],
])("people who chose %s (on touch: %s) get %j", (chosen, onTouch, expected) => {
  const shares = shareControllers(
    chosen.split(" ").map((name) => (name === "-" ? undefined : name)),
    onTouch,
  );
  expect(shares.map((share) => share.join(" "))).toEqual(expected);
});
