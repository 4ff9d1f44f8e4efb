import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseMap } from "../../../src/games/defence/maps/read.ts";
import { DRAFT_KEY } from "../../support/drafts.ts";
import { clickAgain } from "../harness/double-click.ts";
import { openTab, startTanks } from "../harness/tab.ts";

const { slots } = parseMap(readFileSync("levels/defence/02.json", "utf8"));

async function selectSlot(...keys) {
  const tab = await openTab("game=defence&seed=1&stage=2");
  await tab.press("KeyE", ...keys);
  return tab;
}

async function loseBase() {
  const tab = await startTanks("seed=1", { media: ["prefers-reduced-motion"] });
  await tab.perform(Array(200).fill({ move: "right", fire: true }));
  return tab;
}

describe("a double click acts once", () => {
  test("on Build", async () => {
    const tab = await selectSlot();
    await tab.doubleClick(/^Build/, { landsOn: tab.button(/^Sell/) });
    expect(tab.match().towers).toMatchObject([{ level: 1 }]);
  });

  test("on Sell", async () => {
    const tab = await selectSlot("Enter");
    await tab.doubleClick(/^Sell/, { landsOn: tab.button(/^Build/) });
    expect(tab.match().towers).toEqual([]);
  });

  test.each([/^Upgrade/, /^Aim/])("on Upgrade, with %s under it next", async (name) => {
    const tab = await selectSlot("Enter");
    await tab.doubleClick(/^Upgrade/, { landsOn: tab.button(name) });
    expect(tab.match().towers).toMatchObject([{ level: 2, aim: "first" }]);
  });

  test("on Start wave", async () => {
    const tab = await selectSlot();
    await tab.doubleClick(/^Start wave/);
    expect(tab.match().wave).toBe(1);
  });

  test("on Pin and on Delete", async () => {
    const tab = await openTab();
    for (const stage of [1, 2]) {
      await tab.open(`game=tanks&stage=${stage}`);
      await tab.reach("play");
      await tab.ticks(300);
    }
    await tab.open();
    await tab.click("Replays");
    await tab.button(/^Pin/).at(0).click();
    await tab.button(/^Pin/).at(1).doubleClick();
    expect(tab.css("[aria-pressed=true]")).toHaveCount(2);
    await tab.button("Delete").at(0).doubleClick();
    expect(tab.role("listitem")).toHaveCount(2);
    await tab.click("Really delete");
    expect(tab.role("listitem")).toHaveCount(1);
  });

  test("on the pause's Menu, however long it goes on", async () => {
    const tab = await startTanks();
    await tab.press("KeyP");
    const help = await tab.doubleClick("Menu", { landsOn: tab.button("Help") });
    await tab.act(() => clickAgain(help, 3));
    expect(tab.snapshot().screen).toBe("menu");
    expect(tab.button("Help")).not.toBeFocused();
  });

  test("on Save replay", async () => {
    const tab = await startTanks();
    await tab.ticks(60);
    await tab.press("KeyV");
    await tab.doubleClick("Save replay");
    expect(tab.downloads).toHaveLength(1);
  });

  test("on a key's cell, which a later click binds", async () => {
    const tab = await openTab();
    await tab.click("Settings");
    await tab.doubleClick("Player 2 Fire, Key: Enter");
    await tab.click("Player 2 Fire, Key: Press…");
    expect(tab.button("Player 2 Fire, Key: Click")).toHaveCount(1);
  });

  test("on Editor, whose field paints as soon as it is pressed", async () => {
    const tab = await openTab();
    await tab.doubleClick("Editor", { landsOn: tab.role("application") });
    await tab.press("Escape");
    expect(tab.snapshot().screen).toBe("menu");
    expect(localStorage.getItem(DRAFT_KEY)).toBeNull();
  });
});

test("quick clicks all count on a button that goes step by step", async () => {
  const tab = await selectSlot();
  await tab.doubleClick("Speed 1");
  expect(tab.button("Speed 4")).toHaveCount(1);
  await tab.open();
  await tab.doubleClick("Difficulty: Normal");
  expect(tab.button("Difficulty: Easy")).toHaveCount(1);
});

test("a double click on Resume fires no shot, and clicking on does", async () => {
  const tab = await startTanks();
  await tab.press("KeyP");
  const stage = await tab.doubleClick("Resume", { landsOn: tab.css(".stage") });
  await tab.ticks(2);
  expect(tab.match().bullets).toEqual([]);
  await tab.act(() => clickAgain(stage, 3));
  await tab.ticks(2);
  expect(tab.match().bullets).toHaveLength(1);
});

test("a double tap, which a browser may not count, builds on a slot and does not sell", async () => {
  const tab = await selectSlot();
  await tab.point(tab.button(/^Build/), [10, 10], "[TouchA]");
  await tab.point(tab.button(/^Sell/), [14, 10], "[TouchA]");
  for (let tap = 0; tap < 2; tap++) await tab.point(tab.css(".field"), slots[1], "[TouchA]");
  expect(tab.match().towers).toHaveLength(2);
});

test.each([
  ["Space", (tab) => tab.press("Space")],
  ["a pad's A", (tab) => tab.pads.tap("A")],
  ["the mouse", (tab) => tab.point(tab.button("Retry"), [5, 5], "[MouseLeft]")],
  ["a thumb", (tab) => tab.point(tab.button("Retry"), [5, 5], "[TouchA]")],
])("a result waits until fire is no longer tapped with %s", async (_, tap) => {
  const tab = await loseBase();
  for (let taps = 0; taps < 8; taps++) {
    await tap(tab);
    await tab.wait(300);
  }
  expect(tab.snapshot().screen).toBe("gameOver");
  await tab.wait(600);
  await tap(tab);
  expect(tab.snapshot().screen).toBe("curtain");
});

test("a button that wakes under a finger is not pressed when it lifts", async () => {
  const tab = await loseBase();
  await tab.point(tab.button("Retry"), [5, 5], "[TouchA>]");
  await tab.untilEnabled("Retry");
  await tab.point(tab.button("Retry"), [5, 5], "[/TouchA]");
  expect(tab.snapshot().screen).toBe("gameOver");
});
