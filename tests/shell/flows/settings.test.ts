import { expect, test } from "vitest";
import { cellsIn, START } from "../../support/driving.ts";
import { openTab, startTanks } from "../harness/tab.ts";

test("the keys of online calls are there before any room has been opened", async () => {
  const tab = await openTab();
  await tab.click("Settings");
  expect(tab.role("columnheader", "Online calls")).toHaveCount(1);
  expect(tab.button("Thanks, Key: 5")).toHaveCount(1);
});

test("a rebound key shows its clash, survives a reload, is in Help, drives, and can be reset", async () => {
  const tab = await openTab();
  await tab.click("Settings");
  await tab.click("Player 1 Left, Key: A");
  await tab.press("KeyC");
  expect(tab.role("row", /^Camera/)).toContainText("Also used for: Player 1 Left");
  await tab.press("Enter", "KeyJ");
  expect(tab.text("Also used for")).toHaveCount(0);
  await tab.click("Pause, Key: P");
  await tab.press("Delete");

  await tab.open("game=tanks&seed=1");
  await tab.reach("play");
  await tab.press("KeyP");
  await tab.down("KeyJ");
  await tab.down("KeyA");
  await tab.ticks(10);
  await tab.up("KeyJ");
  await tab.ticks(10);
  expect(tab.player()).toMatchObject({ x: START.x - cellsIn(10), dir: "left" });
  await tab.press("Escape");
  await tab.click("Help");
  expect(tab.role("definition").at(0)).toContainText("WJSD");
  for (const name of ["Back", "Settings", "Reset controls"]) await tab.click(name);
  expect(tab.button("Player 1 Left, Key: J")).toHaveCount(1);
  await tab.click("Really reset?");
  expect(tab.button("Player 1 Left, Key: A")).toHaveCount(1);
});

test("C switches the camera without pausing, and the choice is remembered", async () => {
  const tab = await startTanks();
  await tab.press("KeyC");
  await tab.ticks(10);
  expect(tab.snapshot()).toMatchObject({ screen: "play", camera: "tilted", match: { tick: 10 } });
  await tab.open("camera=classic");
  expect(tab.snapshot().camera).toBe("classic");
  await tab.open();
  expect(tab.snapshot().camera).toBe("tilted");
});
