import { expect, test } from "vitest";
import { MAPS } from "../../../src/games/defence/maps/campaign.ts";
import { defenceSetup } from "../../../src/games/defence/setup.ts";
import { PLAIN } from "../../games/defence/scenario.ts";
import { openTab } from "../harness/tab.ts";

const RECORDS = "brick-and-steel.records";
const starsKept = () => JSON.parse(localStorage.getItem(RECORDS) ?? "{}").stars;
const moneyOn = (stage, difficulty) => defenceSetup({ stage, difficulty, seed: 1 }).map.money;

async function playOut(tab) {
  await tab.press("KeyF", "KeyF", "KeyF");
  while (tab.snapshot().screen === "play") await tab.ticks(60);
  await tab.untilEnabled("Retry");
}

async function winFirstMap(tab) {
  for (const slot of MAPS[0].slots) await tab.point(tab.css(".field"), slot, "[MouseLeft]");
  await playOut(tab);
  await tab.click("Maps");
}

test("a win on Easy opens the next map, the challenge and Endless on every difficulty, and earns only Easy's stars", async () => {
  const tab = await openTab();
  await tab.click("Tower defence");
  expect(tab.css(".map")).toHaveCount(16);
  await tab.choose("Mode", "Challenge");
  expect(tab.button(/First Watch/)).toBeDisabled();
  await tab.choose("Mode", "Campaign");
  await tab.choose("Difficulty", "Easy");
  await tab.click(/First Watch/);
  await tab.click("Skip tips");
  await winFirstMap(tab);
  expect(starsKept()).toEqual({ "1 easy": 3 });

  await tab.choose("Difficulty", "Hard");
  await tab.reload();
  await tab.click("Tower defence");
  expect(tab.text("special ones join")).toHaveCount(1);
  expect(tab.button(/Cider Lane/)).toBeFocused();
  expect(tab.button(/Switchback/)).toBeDisabled();
  await tab.choose("Mode", "Challenge");
  expect(tab.button(/Cider Lane/)).toBeDisabled();
  await tab.click(/First Watch.*One life.*Not done/);
  expect(tab.snapshot()).toMatchObject({ screen: "play", match: { lives: 1 } });
  await tab.press("KeyP");
  expect(tab.text("Hard, Challenge: One life")).toHaveCount(1);
  await tab.press("KeyP");
  await winFirstMap(tab);
  expect(starsKept()).toEqual({ "1 easy": 3, "1 hard challenge": 3 });
  expect(tab.button(/First Watch/).element().textContent).toContain("Challenge done");
  await tab.choose("Difficulty", "Normal");
  expect(tab.button(/First Watch.*Not done/)).toHaveCount(1);
  await tab.click("Back");
  await tab.click("Replays");
  expect(tab.button(/^Map 1, Hard, Challenge/)).toHaveCount(1);
});

test("tips that were skipped do not come again", async () => {
  const tab = await openTab("game=defence");
  await tab.click("Skip tips");
  await tab.ticks(10);
  await tab.open("game=defence&difficulty=hard");
  expect(tab.snapshot().screen).toBe("play");
});

test("saved runs of one map stay apart by difficulty, and a link without one is Normal", async () => {
  localStorage.setItem(RECORDS, JSON.stringify({ version: 1, stars: { 15: 1 } }));
  const tab = await openTab("game=defence&stage=16&difficulty=hard");
  await tab.press("KeyN");
  await tab.ticks(30);
  await tab.open();
  expect(tab.button(/^Continue Map 16, Hard, Wave 1/)).toHaveCount(1);
  await tab.click("Tower defence");
  expect(tab.button(/Citadel.*Continue/)).toHaveCount(0);
  await tab.choose("Difficulty", "Hard");
  await tab.click(/Citadel.*Continue/);
  await tab.reach("paused");
  expect(tab.match().tick).toBe(30);

  await tab.open();
  await tab.click("Tower defence");
  await tab.choose("Difficulty", "Easy");
  await tab.click(/Citadel/);
  expect(tab.match()).toMatchObject({ tick: 0, money: moneyOn(16, "easy") });
  await tab.open("game=defence&stage=8");
  expect(tab.match()).toMatchObject({ stage: 8, money: moneyOn(8, "normal") });
});

test("a bad difficulty in the address is named once", async () => {
  const tab = await openTab("game=defence&stage=2&difficulty=cruel");
  expect(tab.shownText().match(/Ignored difficulty/g)).toHaveLength(1);
  expect(tab.match().money).toBe(moneyOn(2, "normal"));
});

test("a lost map tells of its leaks. Practice from a wave earns nothing, and Retry is a real attempt again", async () => {
  const waves = [[{ kind: "mite" }], [{ kind: "chopper" }]];
  const tab = await openTab();
  await tab.drop("own.json", JSON.stringify({ ...PLAIN, lives: 1, break: 1, waves }));
  await tab.reach("play");
  await tab.press("KeyE", "Digit5", "Enter");
  await playOut(tab);
  expect(tab.snapshot().screen).toBe("lost");
  await tab.until(() => tab.button(/Rail, level 1 16/).all().length === 1);
  expect(tab.button(/^Chopper ×1 Wave 2 .* What helps: Flak/)).toHaveCount(1);

  await tab.click("Practise from wave 2");
  await tab.reach("paused");
  expect(tab.match()).toMatchObject({ lives: 1, enemies: [], towers: [{ kind: "rail" }] });
  const addFlak = () => tab.point(tab.css(".field"), PLAIN.slots[1], "[MouseLeft]");
  await tab.press("Digit6");
  await addFlak();
  await tab.press("KeyP");
  await playOut(tab);
  expect([tab.snapshot().screen, starsKept()]).toEqual(["won", undefined]);

  await tab.click("Retry");
  await tab.press("KeyE", "Digit5", "Enter", "Digit6");
  await addFlak();
  await playOut(tab);
  expect(Object.entries(starsKept())).toEqual([[expect.stringMatching(/^own-/), 3]]);
});

test("practice after an editor's test leads back to the editor", async () => {
  const tab = await openTab("edit=defence");
  await tab.reach("editor");
  await tab.pads.tap("A", "right", "right", "right", "right", "A", "A", "up", "up", "up", "A");
  await tab.press("KeyT");
  await tab.reach("play");
  await tab.press("KeyN");
  await playOut(tab);
  await tab.click(/^Practise from wave 1/);
  await tab.reach("paused");
  await tab.button("Editor").at(0).click();
  expect(tab.snapshot().screen).toBe("editor");
});
