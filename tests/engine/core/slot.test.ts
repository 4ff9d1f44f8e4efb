import { expect, test } from "vitest";
import { Slot } from "../../../src/engine/core/slot.ts";

test("a slot throws until it is filled", () => {
  const slot = new Slot("rules of mines");
  expect(() => slot.get()).toThrow("The rules of mines were used before they had loaded.");
  slot.fill({ mines: 3 });
  expect(slot.get()).toEqual({ mines: 3 });
});
