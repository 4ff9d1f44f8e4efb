import { expect, test } from "vitest";
import { t } from "../../../src/games/tanks/words/index.ts";
import { paintPanel } from "../../../src/games/tanks/view/panel.ts";
import { stageFile } from "../../support/files.ts";
import { openTab } from "../harness/tab.ts";

/** All that the panel writes, for the match on the canvas. */
async function panelOf(tab) {
  await tab.ticks(30);
  const written = [];
  const own = {
    canvas: { width: 50, height: 260 },
    measureText: () => ({ width: 0 }),
    fillText: (text) => written.push(text),
  };
  globalThis.Path2D = Object;
  paintPanel(
    new Proxy(own, { get: (_, name) => own[name] ?? (() => undefined) }),
    tab.canvas.view.state,
    10,
    "classic",
  );
  delete globalThis.Path2D;
  return written;
}

test("the panel names the bot, in the replay too", async () => {
  const tab = await openTab("seed=1");
  await tab.click("Players: 1 player");
  await tab.role("group", "Player 2").button("Add a bot").click();
  await tab.click("Start");
  await tab.reach("play");
  expect(await panelOf(tab)).toEqual(expect.arrayContaining(["1P", "BOT"]));
  await tab.press("KeyV");
  const { name, bytes } = await tab.save("Save replay");
  await tab.open("players=2");
  await tab.drop(name, bytes);
  await tab.reach("replay");
  expect(await panelOf(tab)).toContain("BOT");

  // Two people take it over.
  await tab.press("KeyH");
  await tab.until(() => tab.snapshot().screen !== "replay");
  expect(await panelOf(tab)).toContain("2P");
});

test("the panel and an extra life speak Chinese", async () => {
  const tab = await openTab("game=tanks&players=2&lang=zh");
  await tab.reach("play");
  expect(await panelOf(tab)).toEqual(expect.arrayContaining(["玩家1", "玩家2"]));
  expect(t.hud.extraLife).not.toMatch(/[a-z]/i);
});

test.each([
  ["02", false],
  ["stage-2", false],
  ["1985", true],
  ["2 Rivers", true],
])("the curtain shows the name %j: %s", async (name, shown) => {
  const tab = await openTab();
  await tab.drop("file", stageFile(name));
  await tab.click("Keep");
  await tab.click(/Not cleared$/);
  expect(tab.css(".curtain h2")).toHaveText("Stage 1");
  expect(tab.css(".curtain .name")).toHaveCount(Number(shown));
});
