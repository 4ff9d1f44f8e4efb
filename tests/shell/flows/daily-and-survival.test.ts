import { expect, test } from "vitest";
import { rowsOf } from "../../../src/games/tanks/sim/symbols.ts";
import { createBot, createMatch, dailySetup } from "../../../src/sim.ts";
import { openTab, startTanks } from "../harness/tab.ts";
import { START_DATE } from "../harness/timers.ts";

const DAY = "2027-01-31";
const stageOf = (day) => rowsOf(dailySetup(day).stage.cells);

async function openDay(day = DAY, options = {}) {
  const tab = await openTab(`daily=${day}`, options);
  await tab.reach("play");
  return tab;
}

/** The first player starts beside the base. */
async function ruinOwnBase(tab) {
  await tab.perform(Array(240).fill({ move: "right", fire: true }));
  await tab.up("KeyD");
  await tab.up("Space");
  await tab.untilEnabled("Retry");
}

test("a day's result is copied as one line, whose link shows the replay and then starts that day", async () => {
  const tab = await openDay();
  expect(tab.match().cells).toEqual(stageOf(DAY));
  await ruinOwnBase(tab);
  expect(tab.button("Share")).toHaveCount(0);
  await tab.click("Copy result");
  const [text, link] = tab.clipboard.split(/ (?=http)/);
  expect(text).toBe(`Brick & Steel ${DAY}, ${dailySetup(DAY).stage.name}: 0 of 24 destroyed, 0 points.`);
  expect(link).toMatch(/\/#replay=[\w-]+$/);

  await tab.open(link);
  await tab.reach("replay");
  expect(tab.text(`Daily stage ${DAY}`)).toHaveCount(1);
  await tab.click("Play this day");
  // The best shows only in a run that can set a record.
  expect(tab.text("Best: 0 destroyed")).toHaveCount(1);
  await tab.reach("play");
  expect(tab.match()).toMatchObject({ tick: 0, cells: stageOf(DAY) });
});

test("Share gives the browser the same line, and a cancelled one says nothing", async () => {
  const shared = [];
  const share = async ({ text }) => {
    shared.push(text);
    throw new DOMException("Closed.", "AbortError");
  };
  const tab = await openDay(DAY, { prepare: ({ navigator }) => Object.assign(navigator, { share }) });
  await ruinOwnBase(tab);
  await tab.click("Share");
  expect(tab.clipboard).toBe("");
  await tab.click("Copy result");
  expect(shared).toEqual([tab.clipboard]);
});

test("a line that is too long for some chats says so, and can go with the day's address instead", async () => {
  // A long path stands in for a long match.
  const site = `http://localhost/${"a".repeat(1700)}/`;
  const tab = await openTab(`${site}?daily=${DAY}`);
  await tab.reach("play");
  await ruinOwnBase(tab);
  await tab.click("Copy result");
  expect(tab.clipboard).toContain(`${site}#replay=`);
  expect(tab.shownText()).toContain(
    `It has ${tab.clipboard.length} characters, and some chats take only 2000.`,
  );
  await tab.click("Without replay");
  await tab.click("Copy result");
  expect(tab.clipboard.split(" ").at(-1)).toBe(`${site}?daily=${DAY}`);
  expect(tab.shownText()).not.toContain("some chats");
});

test("an impossible date gets a notice and today's stage, which a reload goes on with", async () => {
  const tab = await openDay("2027-02-30");
  expect(tab.shownText()).toContain("Ignored daily=2027-02-30");
  expect(tab.match().cells).toEqual(stageOf(START_DATE.slice(0, 10)));
  await tab.ticks(90);
  const before = tab.match();
  await tab.reload();
  await tab.reach("paused");
  expect(tab.match()).toEqual(before);
});

test("survival is continued in its wave, and keeps the best for its own stage only", async () => {
  const match = createMatch({ game: "tanks", mode: "survival", stage: 3, seed: 1 });
  const bot = createBot(match, { seat: 0 });
  const inputs = [];
  while (match.snapshot().wave < 2) match.step([(inputs[inputs.length] = bot())]);

  const tab = await startTanks("mode=survival&stage=3&seed=1");
  await tab.perform(inputs);
  expect(tab.match()).toEqual(match.snapshot());
  await tab.open();
  await tab.click(/^Continue.*Survival, Stage 3/);
  await tab.reach("paused");
  expect(tab.match()).toEqual(match.snapshot());

  await tab.click("Resume");
  for (let seconds = 0; tab.match().outcome === "playing" && seconds < 600; seconds += 5)
    await tab.ticks(300);
  await tab.untilEnabled("Retry");
  const { wave } = tab.match();
  expect(tab.role("heading", `Wave ${wave}`)).toHaveCount(1);
  expect(tab.text("New best wave!")).toHaveCount(1);
  await tab.click("Retry");
  expect([tab.match().wave, tab.shownText()]).toEqual([1, expect.stringContaining(`Best wave ${wave}`)]);

  await tab.open("mode=survival");
  await tab.click("Stages");
  expect(tab.button(new RegExp(`^3 Trenches.*Wave ${wave}$`))).toHaveCount(1);

  for (const other of ["stage=4", "stage=3&difficulty=hard", "stage=3&players=2"]) {
    await tab.open(`game=tanks&mode=survival&${other}`);
    await tab.reach("curtain");
    expect(tab.shownText()).not.toContain("Best wave");
  }
});

test.each([
  [`daily=${DAY}`, "Best with bots: ", /points, with a bot\. http/],
  ["game=tanks&mode=survival&seed=1", "Best wave 1 with bots", undefined],
])("at %s a best with a bot is named so, and is not that of two people", async (query, best, line) => {
  const tab = await openTab(`${query}&players=2&bots=1`);
  await tab.reach("play");
  await ruinOwnBase(tab);
  expect(tab.shownText()).toContain(best);
  if (line) {
    await tab.click("Copy result");
    expect(tab.clipboard).toMatch(line);
  }
  await tab.click("Retry");
  expect(tab.shownText()).toContain(best);
  await tab.open(`${query}&players=2&bots=0`);
  await tab.reach("curtain");
  expect(tab.shownText()).not.toContain("Best");
});
