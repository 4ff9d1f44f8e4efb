import { expect, test } from "vitest";
import { REPLAY_VERSION } from "../../../src/engine/replay/replay.ts";
import { denyStorage, fillStorage, stored } from "../harness/storage.ts";
import { startTanks } from "../harness/tab.ts";

const RECORDS = "brick-and-steel.records";
const RUN = "brick-and-steel.tanks-run";

async function playAndPause() {
  const tab = await startTanks();
  await tab.perform(Array(90).fill({ move: "up", fire: true }));
  await tab.press("KeyP");
  return tab;
}

test("Continue comes back to the tick of the last pause", async () => {
  const tab = await playAndPause();
  const match = tab.match();
  await tab.open("rules=arcade&players=2");
  await tab.click(/^Continue/);
  await tab.reach("paused");
  expect(tab.match()).toEqual(match);
});

test.each([
  ["denied", () => denyStorage("localStorage")],
  ["full", fillStorage],
])("with storage %s, the game plays and says that it cannot save", async (_, breakStorage) => {
  breakStorage();
  const tab = await playAndPause();
  expect(tab.role("alert")).toContainText("will not let the game save");
  // Once it has been read, the next failure does not bring it back.
  await tab.click("OK");
  await tab.press("KeyC");
  expect(tab.role("alert")).toHaveText("");
  expect(tab.snapshot()).toMatchObject({ camera: "tilted", match: { tick: 90 } });
});

test.each([
  ["is damaged", '{"version":1,"stars":'],
  ["is from a newer version", '{"version":9,"medals":[1]}'],
])("a save that %s is set aside, and play does not overwrite it", async (cause, text) => {
  localStorage.setItem(RECORDS, text);
  const tab = await playAndPause();
  expect(tab.role("alert")).toContainText(`A save ${cause}.`);
  expect(Object.values(stored())).toContain(text);
});

test.each([
  ["is damaged", (run) => ({ ...run, replay: { ...run.replay, parts: "gone" } })],
  ["is from a newer version", (run) => ({ ...run, replayVersion: REPLAY_VERSION + 1 })],
])("a Continue that %s is not offered, and a new game leaves it whole", async (cause, spoil) => {
  const tab = await playAndPause();
  const text = JSON.stringify(spoil(JSON.parse(stored()[RUN])));
  localStorage.setItem(RUN, text);
  await tab.open();
  expect(tab.role("alert")).toContainText(`A save ${cause}.`);
  const offer = tab.button(/^Continue/);
  expect(offer).toHaveCount(0);

  await tab.click("OK");
  await tab.click("Start");
  await tab.reach("play");
  await tab.ticks(20);
  await tab.press("KeyP");
  await tab.click("Menu");
  await offer.click();
  await tab.reach("paused");
  expect(tab.match().tick).toBe(20);
  expect(Object.values(stored())).toContain(text);
});

test.each([
  ["rules=arcade&players=2", 1],
  ["players=3", 3],
  ["mode=versus", 3],
])("a run of %s is saved as version %i", async (query, version) => {
  const tab = await startTanks(`seed=1&${query}`);
  await tab.perform(Array(70).fill({ move: "up", fire: true }));
  await tab.press("KeyP");
  expect(JSON.parse(stored()[RUN]).replayVersion).toBe(version);
});
