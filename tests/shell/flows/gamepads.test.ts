import { describe, expect, test } from "vitest";
import { startUpdate } from "../../../src/shell/updates/updates.ts";
import { cellsIn, SECOND_START, START } from "../../support/driving.ts";
import { openTab, startTanks } from "../harness/tab.ts";

test("one pad goes from the menu to a pause, a clip and back, and pulling it out pauses", async () => {
  const tab = await openTab("seed=1");
  const { pads } = tab;
  await pads.set(0, {});
  await pads.tap("down", "down", "right");
  expect(tab.button("Rules: Arcade")).toBeFocused();
  await pads.tap("left", "up", "up", "A");
  await tab.reach("play");

  await pads.set(0, { axes: [-0.25, 0.1] });
  await tab.ticks(10);
  expect(tab.player()).toMatchObject({ x: START.x, dir: "up" });
  await pads.set(0, { axes: [-0.9, 0.3], button: "A" });
  await tab.ticks(10);
  expect(tab.player()).toMatchObject({ x: START.x - cellsIn(10), dir: "left" });
  expect(tab.match().bullets).toContainEqual(expect.objectContaining({ dir: "left" }));
  await pads.set(0, {});
  await pads.tap("Y", "start");
  expect(tab.snapshot()).toMatchObject({ screen: "paused", camera: "tilted" });

  await pads.steerTo(tab.button("Clip"), "down");
  await pads.tap("A");
  await pads.steerTo(tab.role("radio", "On"), "up");
  await pads.tap("right");
  expect(tab.role("radio", "Off")).toBeChecked();
  await pads.tap("B", "B");
  expect(tab.snapshot().screen).toBe("play");
  await pads.set(0, null);
  expect(tab.snapshot().screen).toBe("paused");
});

test("two pads drive a tank each, and rumble when the base falls", async () => {
  const tab = await startTanks("seed=1&players=2");
  const { pads } = tab;
  for (const index of [0, 1]) await pads.set(index, {});
  await pads.set(0, { button: "left" });
  await pads.set(1, { axes: [1, 0] });
  await tab.ticks(10);
  expect(tab.match().tanks.filter(({ side }) => side === "player")).toMatchObject([
    { x: START.x - cellsIn(10) },
    { x: SECOND_START.x + cellsIn(10) },
  ]);
  await pads.set(1, { axes: [-1, 0], button: "A" });
  await tab.ticks(60);
  expect(pads.rumbles).toEqual([
    [0, 600],
    [1, 600],
  ]);
});

test("a pad plays the tower defence, and rebinds its own button", async () => {
  const tab = await openTab();
  const { pads } = tab;
  await pads.set(0, {});
  await pads.steerTo(tab.button("Tower defence"), "down");
  await pads.tap("A");
  expect(tab.button(/First Watch/)).toBeFocused();
  await pads.tap("A");
  expect(tab.button("OK")).toBeFocused();
  await tab.ticks(1);
  await pads.tap("down", "RB", "A");
  await tab.reach("play");
  await pads.tap("A", "X", "RT");
  await tab.ticks(40);
  expect(tab.match()).toMatchObject({
    towers: [{ kind: "rattler", level: 2, aim: "last" }],
    enemies: { length: 1 },
  });

  await pads.tap("start");
  await pads.steerTo(tab.button("Settings"), "right");
  await pads.tap("A");
  await tab.button("Camera, Gamepad: Y").focus();
  await pads.tap("A", "B");
  await tab.wait(2000);
  expect(tab.button("Camera, Gamepad: Y")).toBeFocused();
  await pads.tap("A");
  await pads.set(0, { button: "B" });
  await tab.wait(1100);
  expect(tab.button("Camera, Gamepad: B")).toBeFocused();
});

test("a device that is no pad takes no seat, moves nothing and is not missed", async () => {
  const tab = await openTab("seed=1");
  await tab.pads.set(0, { mapping: "", axes: Array(10).fill(-1) });
  await tab.wait(600);
  expect(tab.button("Start")).toBeFocused();
  await tab.open("game=tanks&seed=1&players=2");
  await tab.reach("play");
  await tab.pads.set(1, { button: "left" });
  await tab.ticks(10);
  expect(tab.match().tanks.filter(({ side }) => side === "player")).toMatchObject([
    { x: START.x - cellsIn(10), y: START.y },
    { x: SECOND_START.x, y: SECOND_START.y },
  ]);
  await tab.pads.set(0, null);
  expect(tab.snapshot().screen).toBe("play");
});

describe.each([
  ["axes 6 and 7", {}, { 6: -1 }],
  ["a hat", { 9: 9 / 7 }, { 9: 5 / 7 }],
])("a d-pad on %s", (_, rest, left) => {
  const set = (tab, axes) => tab.pads.set(0, { mapping: "", axes: Object.assign(Array(10).fill(0), axes) });

  test("steers", async () => {
    const tab = await startTanks();
    for (const axes of [rest, left, rest]) {
      await set(tab, axes);
      await tab.ticks(10);
    }
    expect(tab.player()).toMatchObject({ x: START.x - cellsIn(10), y: START.y });
  });

  test("can be bound", async () => {
    const tab = await openTab();
    await set(tab, rest);
    await tab.click("Settings");
    await tab.click("Camera, Gamepad: Y");
    await set(tab, left);
    expect(tab.button("Camera, Gamepad: ←")).toHaveCount(1);
  });
});

test("a pad reaches Update and Full screen, and leaves no focus on them in play", async () => {
  const done = [];
  const prepare = ({ document }) => {
    document.fullscreenEnabled = true;
    document.documentElement.requestFullscreen = async () => done.push("full screen");
  };
  const tab = await openTab("", { prepare });
  await tab.act(() => (startUpdate.value = () => done.push("update")));
  for (const name of ["Update", "Full screen"]) {
    await tab.pads.steerTo(tab.button(name), "up");
    await tab.pads.tap("A");
  }
  startUpdate.value = undefined;
  expect(done).toEqual(["update", "full screen"]);

  for (const query of ["game=tanks", "game=defence&stage=2"]) {
    await tab.open(query);
    await tab.wait(500);
    await tab.pads.tap("start");
    await tab.pads.steerTo(tab.button("Full screen"), "up");
    await tab.pads.tap("B");
    expect(tab.snapshot().screen).toBe("play");
    expect(tab.button("Full screen")).not.toBeFocused();
  }
});
