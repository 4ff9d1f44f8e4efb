import { expect, test } from "vitest";
import { openTab } from "../harness/tab.ts";

function draft() {
  const { history } = JSON.parse(localStorage.getItem("brick-and-steel.mapDraft"));
  return JSON.parse(history.versions[history.at]);
}

async function openEditor() {
  const tab = await openTab("edit=defence");
  await tab.reach("editor");
  return tab;
}

async function drawRoad(tab) {
  const field = tab.role("application");
  await tab.point(field, [200, 300], "[MouseLeft>]");
  await tab.point(field, [1000, 300]);
  await tab.point(field, [1000, 900]);
  await tab.point(field, [1000, 900], "[/MouseLeft]");
}

test("a newcomer is led from a blank map to a test, which comes back with nothing lost", async () => {
  const tab = await openEditor();
  await tab.click("Test");
  await tab.click("There is no road yet. Draw one with the Route tool.");
  await drawRoad(tab);
  await tab.click("Add slots for me");
  expect(tab.shownText()).toContain("press Test");
  await tab.click("Test from: Wave 1");
  await tab.click("Test");
  await tab.reach("play");
  expect(tab.match()).toMatchObject({ wave: 1, money: 325 });
  await tab.click("Editor");
  expect([tab.snapshot().screen, tab.button("Slot").element().getAttribute("aria-pressed")]).toEqual([
    "editor",
    "true",
  ]);
  await tab.click("Undo");
  expect(draft()).toMatchObject({ slots: [], routes: [{ length: 3 }] });
});

test("a won test leads back to the editor", async () => {
  const tab = await openEditor();
  await drawRoad(tab);
  await tab.click("Add slots for me");
  for (let wave = 1; wave < 5; wave++) await tab.click(`Test from: Wave ${wave}`);
  await tab.click("Test");
  await tab.reach("play");
  await tab.press("Digit2");
  for (let slot = 0; slot < draft().slots.length; slot++) await tab.press("KeyE", "Enter");
  await tab.press("KeyN", "KeyF", "KeyF", "KeyF");
  await tab.ticks(600);
  await tab.reach("won");
  await tab.untilEnabled("Retry");
  await tab.press("Enter");
  expect(tab.snapshot().screen).toBe("editor");
});

test("the address names the editor while it is open, so a reload, even in a test, comes back to the draft", async () => {
  const tab = await openTab();
  await tab.click("Tower defence");
  await tab.click("Make a map");
  await drawRoad(tab);
  await tab.back();
  expect([tab.snapshot().screen, tab.window.location.search]).toEqual(["menu", ""]);
  await tab.click("Tower defence");
  await tab.click("Make a map");
  await tab.press("KeyG", "KeyT");
  await tab.reach("play");
  await tab.reload();
  await tab.reach("editor");
  await tab.press("KeyZ");
  expect(draft()).toMatchObject({ slots: [], routes: [{ length: 3 }] });
});

test("a pad alone draws a route, places and deletes a slot, and reaches the panel", async () => {
  const tab = await openEditor();
  await tab.pads.tap("A", "right", "right", "right", "right", "A", "A");
  await tab.pads.tap("up", "up", "up", "A");
  expect(draft()).toMatchObject({
    routes: [
      [
        [300, 540],
        [460, 540],
      ],
    ],
    slots: [[460, 420]],
  });
  await tab.pads.tap("X");
  expect(draft().slots).toEqual([]);
  await tab.pads.tap("start");
  await tab.pads.steerTo(tab.button("Night"), "up");
  await tab.pads.tap("A");
  expect(draft().night).toBe(true);
});

test("a page gives the focus back to the button that opened it, but only if that had it", async () => {
  const tab = await openEditor();
  await tab.pads.tap("start");
  await tab.pads.steerTo(tab.button("Waves"), "up");
  await tab.pads.tap("A");
  await tab.reach("waves");
  await tab.pads.tap("B");
  expect(tab.button("Waves")).toBeFocused();

  await tab.pads.tap("B");
  await tab.click("Waves");
  await tab.click("Back");
  expect(tab.role("application")).toBeFocused();
});

test("work in one tab is put in My maps before another tab's replaces it", async () => {
  const [one, other] = [await openEditor(), await openEditor()];
  await drawRoad(one);
  await other.click("Night");
  expect(other.role("alert")).toContainText("Your unsaved map was put in My maps.");
  const [{ stages }] = JSON.parse(localStorage.getItem("brick-and-steel.maps")).packs;
  expect(stages.map(({ text }) => JSON.parse(text).routes.length)).toEqual([1]);
});

test("a pad alone edits a wave, tests from it, and comes back to it", async () => {
  const tab = await openEditor();
  await drawRoad(tab);
  await tab.click("Add slots for me");
  await tab.click("Waves");
  await tab.pads.tap("right", "RB");
  await tab.pads.steerTo(tab.button(/^Mite ×14/), "down");
  await tab.pads.tap("right", "right", "A", "A", "right", "A");
  expect(draft().waves[2]).toMatchObject([{ kind: "tank", count: 14, at: 1 }]);
  await tab.pads.tap("LT");
  expect(draft().waves[2]).toMatchObject([{ kind: "mite", at: 1 }]);
  await tab.click("Test from wave 3");
  await tab.reach("play");
  expect(tab.match().wave).toBe(2);
  await tab.click("Editor");
  await tab.reach("waves");
  expect(tab.shownText()).toContain("Wave 3/5");
});

test("the bot's match can be watched, and its answer goes stale with a change", async () => {
  const tab = await openEditor();
  await drawRoad(tab);
  await tab.click("Add slots for me");
  await tab.click("Let the bot try");
  await tab.until(() => tab.shownText().includes("Gentle"));
  await tab.click("Watch: Easy");
  await tab.reach("replay");
  await tab.press("Escape");
  await tab.reach("bot");
  await tab.click("Back");
  expect(tab.shownText()).toContain("Gentle");
  await tab.click("Night");
  expect(tab.shownText()).not.toContain("Gentle");
});
