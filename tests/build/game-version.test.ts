import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gameVersion } from "../../src/build/game-version.ts";
import { GAME_VERSION } from "../../src/engine/net/game-version.ts";

const versionWith = (edit) => gameVersion((path) => edit(readFileSync(path, "utf8"), path));

test("the version is the same whatever ends the lines", () => {
  expect(versionWith((text) => text.replace(/\r?\n/g, "\r\n"))).toBe(GAME_VERSION);
});

test.each([
  ["levels/tanks/01.txt", true],
  ["src/games/tanks/sim/rules.ts", true],
  ["src/games/defence/sim/rules.ts", true],
  ["src/engine/core/random.ts", true],
  ["src/engine/net/client-messages.ts", true],
  ["src/engine/net/server-messages.ts", true],
  ["src/games/tanks/view/tank-view.ts", false],
])("a change to %s changes the version: %s", (changed, differs) => {
  expect(versionWith((text, path) => (path === changed ? `${text} ` : text)) !== GAME_VERSION).toBe(differs);
});
