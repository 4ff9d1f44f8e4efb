import { describe, expect, test } from "vitest";
import { winOf } from "../../support/played-stages.ts";
import { openTab, startTanks } from "../harness/tab.ts";

const seat = (tab, number) => tab.role("group", `Player ${number}`);

async function tap(tab, index, ...buttons) {
  for (const button of buttons) for (const state of [{ button }, {}]) await tab.pads.set(index, state);
}

/** The way that each seat's tank faces. */
function ways(tab) {
  const { players, tanks } = tab.match();
  return players.map(({ tank }) => tanks.find(({ id }) => id === tank)?.dir);
}

async function steer(tab, index, button) {
  await tab.pads.set(index, { button });
  await tab.ticks(2);
  await tab.pads.set(index, {});
}

describe("the menu", () => {
  test("has only Play online beside the twelve controls of the first release, and names every mode and rule set", async () => {
    const tab = await openTab();
    expect(tab.css(".menu :is(button, input)")).toHaveCount(13);
    expect(tab.button("Play online")).toHaveCount(1);
    expect(tab.shownText()).toMatch(/CampaignVersusSurvivalToday's stageStandardArcadeFrontline/);
    await tab.text("Survival").click();
    expect(tab.button("Rules: Frontline")).toHaveCount(1);
    await tab.click("Start");
    expect(tab.match().wave).toBe(1);
  });

  test.each([
    [{ "standard 1": 1, "arcade 1": 1 }, 0],
    [{ "standard 1": 1, "standard 2": 1, "arcade 1": 1 }, 1],
    [{ "standard 1": 1, "standard 2": 1, "arcade 1": 1, "frontline 1": 1 }, 0],
  ])(
    "after the wins %j recommends Frontline %i times, and does not choose it",
    async (stageScores, count) => {
      localStorage.setItem("brick-and-steel.records", JSON.stringify({ version: 1, stageScores }));
      const tab = await openTab();
      expect(tab.text("Recommended")).toHaveCount(count);
      expect(tab.button("Rules: Standard")).toHaveCount(1);
    },
  );
});

describe("the join screen", () => {
  test("seats both halves of the keyboard, a pad and a bot, and Continue gives each a device", async () => {
    const tab = await openTab("seed=1");
    await tab.click("Players: 1 player");
    await tap(tab, 0, "A", "A");
    await tap(tab, 1, "A");
    await tab.wait(600);
    await tap(tab, 0, "B");
    await tab.press("Enter");
    await seat(tab, 4).button("Add a bot").click();
    expect(tab.css(".seat p")).toHaveText(["WASDSpace", "↑←↓→Enter", "Gamepad 2", "Bot"]);
    await tab.click("Start");
    await tab.reach("play");
    await tab.press("KeyA", "ArrowRight");
    await steer(tab, 1, "down");
    expect(ways(tab).slice(0, 3)).toEqual(["left", "right", "down"]);

    // The one pad that is left is now the first.
    await tab.pads.set(0, null);
    await tab.open();
    await tab.click(/^Continue.*3 \+ 1 bot$/);
    await tab.click("Resume");
    await steer(tab, 1, "left");
    expect(ways(tab).slice(0, 3)).toEqual(["left", "right", "left"]);
  });

  test("gives a pad the seat that waits for one from the last visit", async () => {
    localStorage.setItem("brick-and-steel.settings", JSON.stringify({ version: 1, crew: ["pad3", "keys1"] }));
    const tab = await openTab();
    await tab.click("Players: 2 players");
    await tab.pads.tap("A");
    expect(tab.css(".seat p")).toHaveText(["Gamepad 1", "WASDSpace", "Free", "Free"]);
  });

  test("is worked by one pad, and shows the teams of versus", async () => {
    const tab = await openTab("mode=versus&seed=1");
    await tab.pads.steerTo(tab.button("Players: Against a bot"), "down");
    await tab.pads.tap("A");
    expect(tab.css(".seats h3")).toHaveText(["Gold team, bottom", "Blue team, top"]);
    await tab.pads.steerTo(seat(tab, 4).button("Sit here"), "right");
    await tab.pads.tap("A");
    expect(tab.css(".seat p")).toHaveText([/bot will/, /bot will/, /bot will/, "Gamepad 1"]);
    await tab.pads.tap("start");
    await tab.reach("play");
    expect(tab.canvas.view.state.bots).toEqual([0, 1, 2]);
  });

  test("seats a finger, whose controls stay while a pad drives beside it", async () => {
    const tab = await openTab("seed=1", {
      prepare: ({ navigator }) => Object.defineProperty(navigator, "maxTouchPoints", { value: 5 }),
    });
    await tab.pads.steerTo(tab.button("Players: 1 player"), "down");
    await tab.pads.tap("A");
    await tab.point(seat(tab, 2).button("Sit here"), [5, 5], "[TouchA]");
    expect(tab.css(".seat p")).toHaveText(["Gamepad 1", "Touch", "Free", "Free"]);
    await tab.pads.tap("start");
    await tab.reach("play");
    await steer(tab, 0, "left");
    await tab.point(tab.css(".trigger"), [5, 5], "[TouchA]");
    await tab.ticks(1);
    const { bullets, players } = tab.match();
    expect([ways(tab), bullets.at(-1).owner]).toEqual([["left", "up"], players[1].tank]);
  });
});

test("pads that drop out keep their seats, in whatever order they come back", async () => {
  const tab = await startTanks("seed=1&players=4");
  for (const index of [0, 1]) await steer(tab, index, "down");
  for (const index of [0, 1]) await tab.pads.set(index, null);
  await tab.click("Resume");
  await steer(tab, 1, "right");
  await steer(tab, 0, "left");
  expect(ways(tab)).toEqual(["up", "up", "left", "right"]);
});

test("pads join on the result and on the curtain, and one leaves again", async () => {
  const { seed, inputs } = winOf(1);
  const tab = await startTanks(`seed=${seed}`);
  await tab.perform(inputs);
  await tab.untilEnabled("Next stage");
  expect(tab.css(".pad-joining")).toHaveText("To join, press A on another gamepad.");
  await tap(tab, 0, "A", "A", "B");
  await tap(tab, 1, "A");
  expect(tab.css(".pad-joining")).toHaveText(/^Player 2 has joined/);
  await tab.click("Next stage");
  await tap(tab, 0, "A");
  await tab.reach("play");
  await steer(tab, 1, "left");
  await steer(tab, 0, "right");
  expect([tab.match().stage, tab.match().enemiesLeft, ways(tab)]).toEqual([2, 26, ["up", "left", "right"]]);

  await tab.open();
  await tab.click(/^Continue Stage 2.*3 players$/);
  expect(ways(tab)).toEqual(["up", "left", "right"]);
});

test("a pad that joins on the result of bots alone gets no credit for it", async () => {
  const tab = await startTanks("mode=survival&difficulty=hard&seed=1&players=1&bots=1");
  await tab.press("KeyW");
  while (tab.snapshot().screen === "play") await tab.ticks(600);
  await tab.untilEnabled("Retry");
  const verdict = () => tab.window.document.querySelector(".verdict").textContent;
  const before = verdict();
  await tap(tab, 0, "A");
  expect(tab.css(".pad-joining")).toHaveText(/has joined/);
  expect(verdict()).toBe(before);
});

test.each([
  ["Next stage", (tab) => tab.click("Next stage")],
  ["a reload", (tab) => tab.reload().then(() => tab.reach("paused"))],
])("a pad that takes a bot's seat starts with no score after %s", async (_, goOn) => {
  const tab = await startTanks("seed=1&players=4&bots=3");
  await tab.press("KeyW");
  while (tab.snapshot().screen === "play") await tab.ticks(300);
  await tab.untilEnabled("Next stage");
  const scores = () => tab.match().players.map(({ score }) => score);
  const [own, taken, ...others] = scores();
  await tap(tab, 0, "A");
  await goOn(tab);
  expect(taken).toBeGreaterThan(0);
  expect([scores(), tab.canvas.view.state.bots]).toEqual([
    [own, 0, ...others],
    [2, 3],
  ]);
});

describe("the hint says what a pad's A will do for a player who has not steered", () => {
  const hint = (tab) => tab.css(".pad-joining");
  /** The hardest bot soon beats a player who stands still. */
  async function loseRound(act) {
    const tab = await startTanks("mode=versus&seed=1&difficulty=hard");
    await act?.(tab);
    while (tab.snapshot().screen === "play") await tab.ticks(300);
    await tab.untilEnabled("Next round");
    return tab;
  }

  test("with nothing pressed it goes on, and after any key it joins", async () => {
    const tab = await loseRound();
    expect(hint(tab)).toHaveText(/^A gamepad is Player 1's/);
    await tap(tab, 0, "A");
    expect([tab.match().round, tab.canvas.view.state.withBot]).toEqual([2, true]);
    await tab.press("ArrowUp");
    expect(hint(tab)).toHaveText("To join, press A on another gamepad.");
    await tap(tab, 0, "A");
    expect(hint(tab)).toHaveText(/^Player 2 has joined/);
  });

  test("after a click it joins between rounds, in the bot's seat", async () => {
    const tab = await loseRound();
    await tab.css(".how").click();
    await tap(tab, 0, "A");
    await tab.click("Next round");
    await tab.reload();
    await tab.click("Resume");
    await tab.press("KeyA");
    await steer(tab, 0, "right");
    const { round, wins } = tab.match();
    expect([round, wins, ways(tab)]).toEqual([2, [0, 1], ["left", "right"]]);
  });

  test("a pad that has fired stays the player's, whatever key was pressed", async () => {
    const tab = await loseRound(async (playing) => {
      await playing.press("KeyC");
      await steer(playing, 0, "A");
    });
    expect(hint(tab)).toHaveText("To join, press A on a gamepad other than 1.");
    await tap(tab, 0, "A");
    expect([tab.match().round, tab.canvas.view.state.withBot]).toEqual([2, true]);
  });
});

test("bots win an idle player no medals, and a pad that joins on that result outlasts a reload", async () => {
  const tab = await startTanks("rules=frontline&seed=1&players=4&bots=3&difficulty=easy");
  await tab.press("KeyW");
  while (tab.snapshot().screen === "play") await tab.ticks(300);
  await tab.untilEnabled("Next stage");
  await tap(tab, 0, "A");
  await tab.reload();
  await tab.untilEnabled("Next stage");
  expect(tab.text(/^No medals: a bot destroyed more/)).toHaveCount(1);
  await tab.click("Next stage");
  await tab.reach("upgrade");
  await tab.css(".offers :first-child b").click();
  expect([tab.match().stage, tab.canvas.view.state.bots]).toEqual([2, [2, 3]]);
  expect(localStorage.getItem("brick-and-steel.records")).not.toContain("cleared");
});

test("the curtain of bots alone says that the player watches", async () => {
  const tab = await openTab();
  await tab.click("Players: 1 player");
  await seat(tab, 2).button("Add a bot").click();
  await seat(tab, 1).button("Leave").click();
  await tab.click("Start");
  await tab.reach("curtain");
  expect(tab.css(".hint .goal")).toHaveText("The bots play, and you watch.");
});
