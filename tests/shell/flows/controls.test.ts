import { describe, expect, test } from "vitest";
import { createMatch } from "../../../src/sim.ts";
import { cellsIn, START } from "../../support/driving.ts";
import { openTab, startTanks } from "../harness/tab.ts";

function ownBullets(tab) {
  const { bullets, players } = tab.match();
  return bullets.filter((bullet) => bullet.owner === players[0].tank);
}

const useMouse = (tab, keys) => tab.point(tab.css(".stage"), [300, 200], keys);

test("the newest key steers, and letting it go restores the one before", async () => {
  const tab = await startTanks();
  await tab.down("KeyW");
  await tab.ticks(10);
  expect(tab.player()).toMatchObject({ x: START.x, y: START.y - cellsIn(10), dir: "up" });
  await tab.down("ArrowDown");
  await tab.ticks(5);
  expect(tab.player()).toMatchObject({ y: START.y - cellsIn(5), dir: "down" });
  await tab.up("ArrowDown");
  await tab.ticks(5);
  expect(tab.player()).toMatchObject({ y: START.y - cellsIn(10), dir: "up" });
});

test.each([
  ["a click", (tab) => useMouse(tab, "[MouseLeft]")],
  ["Space", (tab) => tab.press("Space")],
  ["Enter", (tab) => tab.press("Enter")],
])("%s shorter than a tick fires once", async (_, press) => {
  const tab = await startTanks();
  await press(tab);
  await tab.ticks(3);
  expect(ownBullets(tab)).toHaveLength(1);
});

test("keys work by position, under another layout or an input method", async () => {
  const tab = await startTanks();
  for (const [code, key, keyCode, dir] of [
    ["KeyA", "q", 81, "left"],
    ["KeyW", "ц", 87, "up"],
    ["KeyD", "Process", 229, "right"],
  ]) {
    for (const type of ["keydown", "keyup"])
      await tab.act(() => dispatchEvent(new tab.window.KeyboardEvent(type, { code, key, keyCode })));
    await tab.ticks(1);
    expect(tab.player().dir).toBe(dir);
  }
});

test("keys with Ctrl or Alt are left to the browser", async () => {
  const tab = await startTanks();
  await tab.press("Control+KeyC", "Alt+KeyA");
  await tab.ticks(2);
  expect(tab.snapshot().camera).toBe("classic");
  expect(tab.player().dir).toBe("up");
});

test.each([
  ["losing focus", (tab) => tab.blur()],
  ["hiding the tab", (tab) => tab.hideTab(true)],
])("%s pauses and releases every key", async (_, leave) => {
  const tab = await startTanks();
  await tab.down("KeyW");
  await useMouse(tab, "[MouseLeft>]");
  await tab.ticks(1);
  await leave(tab);
  await tab.ticks(30);
  expect(tab.snapshot()).toMatchObject({ screen: "paused", match: { tick: 1 } });

  await tab.hideTab(false);
  await tab.press("Enter");
  await tab.ticks(20);
  expect(tab.match().tick).toBe(21);
  expect(tab.player().y).toBe(START.y - cellsIn(1));
  expect(ownBullets(tab)).toHaveLength(1);
});

test("a steering key that goes down in a pause drives when play goes on", async () => {
  const tab = await startTanks();
  await tab.ticks(40);
  await tab.press("KeyP");
  expect(tab.button("Resume")).toBeFocused();
  await tab.down("KeyA");
  await tab.ticks(10);
  await tab.press("KeyP");
  await tab.ticks(10);
  expect(tab.player()).toMatchObject({ dir: "left", x: START.x - cellsIn(10) });
});

describe("the display's clock", () => {
  test.each([30, 60, 144])("a second is 60 ticks at %i Hz", async (hertz) => {
    const tab = await startTanks();
    await tab.frames([0, ...Array(hertz).fill(1000 / hertz)]);
    expect(tab.match().tick).toBe(60);
  });

  test("a long stall is not caught up beyond a quarter of a second", async () => {
    const tab = await startTanks();
    await tab.frames([0, 10_000]);
    expect(tab.match().tick).toBe(60 / 4);
  });
});

describe("the second seat", () => {
  test.each(["standard", "arcade"])(
    "two players steer and fire at once under the %s rules",
    async (rules) => {
      const tab = await startTanks(`seed=1&players=2&rules=${rules}`);
      const match = createMatch({ game: "tanks", stage: 1, seed: 1, players: 2, rules });
      for (const key of ["KeyA", "ArrowRight", "Enter"]) await tab.down(key);
      await tab.ticks(75);
      for (let tick = 0; tick < 75; tick++) match.step([{ move: "left" }, { move: "right", fire: true }]);
      expect(tab.match()).toEqual(match.snapshot());
      expect(tab.match().tanks.filter(({ side }) => side === "player")).toMatchObject([
        { dir: "left" },
        { dir: "right" },
      ]);
    },
  );

  test("the bot takes it, and its score is no record", async () => {
    const tab = await openTab("seed=1&difficulty=easy");
    await tab.click("Players: 1 player");
    await tab.role("group", "Player 2").button("Add a bot").click();
    await tab.click("Start");
    await tab.reach("play");
    await tab.ticks(600);
    expect(tab.match().players).toMatchObject([{ score: 0 }, { score: expect.any(Number) }]);
    expect(tab.match().players[1].score).toBeGreaterThan(0);
    await tab.press("KeyP");
    await tab.click("Menu");
    expect(tab.text("High score")).toHaveCount(0);
  });
});
