import { expect, test } from "vitest";
import { needsLaterModes } from "../../../src/games/tanks/load-later-modes.ts";
import { tankSetup } from "../../../src/games/tanks/setup.ts";

test.each([
  [{ rules: "standard" }, false],
  [{ rules: "standard", players: 4 }, false],
  [{ rules: "arcade", players: 2 }, false],
  [{ rules: "frontline" }, true],
  [{ mode: "versus" }, true],
  [{ mode: "survival" }, true],
  [{ day: "2027-01-31" }, true],
])("whether a replay of %j waits for the later modes: %s", (options, needed) => {
  expect(needsLaterModes(tankSetup({ seed: 1, stage: 1, ...options }))).toBe(needed);
});

test("a setup that cannot be read waits for nothing", () => {
  expect([null, { mode: "versus" }].some(needsLaterModes)).toBe(false);
});
