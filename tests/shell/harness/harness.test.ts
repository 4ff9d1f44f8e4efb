// The flows rely on the harness to fail on an error, to keep tabs apart, and to be the same in every run.
import { expect, test } from "vitest";
import { crash } from "../../../src/shell/errors/errors.ts";
import { restartRandomIds } from "./random-ids.ts";
import { stored } from "./storage.ts";
import { openTab, startTanks } from "./tab.ts";
import { START_DATE } from "./timers.ts";

const fail = () => {
  throw new Error("unexpected");
};

test.each([
  ["a listener", () => (addEventListener("test", fail), dispatchEvent(new Event("test")))],
  ["a timer", () => setTimeout(fail)],
  ["a promise", () => void Promise.resolve().then(fail)],
  ["the crash dialog", () => (crash.value = "unexpected")],
])("an error in %s fails the action that led to it", async (_, cause) => {
  const tab = await openTab();
  await expect(tab.act(cause)).rejects.toThrow("unexpected");
  crash.value = undefined;
});

test("a closed tab saves nothing more when another crashes", async () => {
  const closed = await startTanks();
  await closed.ticks(90);
  await closed.close({ warning: false });
  const before = stored();
  const tab = await openTab("", { allowErrors: true });
  await tab.act(() => reportError(new Error("unexpected")));
  expect(tab.role("alertdialog")).toHaveCount(1);
  expect(stored()).toEqual(before);
});

test("waiting for a screen that never comes fails", async () => {
  const tab = await openTab();
  await expect(tab.reach("play")).rejects.toThrow('the screen "play"');
});

test("a new tab keeps nothing of an earlier one's focus", async () => {
  await (await openTab()).button("Help").focus();
  expect((await openTab()).button("Start")).toBeFocused();
});

test("the test's clock runs before any tab is open, and a tab goes on with it", async () => {
  expect([performance.now(), new Date().toISOString()]).toEqual([0, START_DATE]);
  await (await openTab()).wait(500);
  expect([performance.now(), Date.now() - Date.parse(START_DATE)]).toEqual([500, 500]);
});

test("a match with no seed in its address gets one from the test", async () => {
  async function matchFrom(seed) {
    restartRandomIds(seed);
    const tab = await startTanks("");
    await tab.ticks(600);
    return tab.match();
  }
  const first = await matchFrom(1);
  expect(await matchFrom(1)).toEqual(first);
  expect(await matchFrom(2)).not.toEqual(first);
});
