import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseMap } from "../../../src/games/defence/maps/read.ts";
import { RULES, TOWER_KINDS } from "../../../src/games/defence/sim/rules.ts";
import { createMatch } from "../../../src/sim.ts";
import { planner, playOut, SENSIBLE } from "../../games/defence/bots.ts";
import { openTab } from "../harness/tab.ts";
import { verdictOn } from "../harness/verdict.ts";

const readMap = (number) => parseMap(readFileSync(`levels/defence/0${number}.json`, "utf8"));
const priceOf = (kind, level = 1) => RULES.towers[kind].levels[level - 1].price;
const startMap = (query) => openTab(`game=defence&seed=1&${query}`);

/** Until the match pauses or ends. */
async function playOn(tab) {
  while (tab.snapshot().screen === "play") await tab.ticks(60);
}

test("map 1 teaches, is won by mouse alone, and opens map 2 and its endless mode", async () => {
  const map = readMap(1);
  const tab = await openTab();
  await tab.click("Tower defence");
  expect(tab.button(/Cider Lane/)).toBeDisabled();
  await tab.click(/First Watch/);
  expect(tab.text("Raiders will drive")).toHaveCount(1);
  await tab.ticks(60);
  expect(tab.snapshot()).toMatchObject({ screen: "paused", match: { tick: 0, money: map.money } });

  for (const slot of map.slots) await tab.point(tab.css(".field"), slot, "[MouseLeft]");
  await tab.reach("play");
  await tab.click("Speed 1");
  for (const text of ["Every kill pays", "The bar shows"]) {
    await playOn(tab);
    expect(tab.text(text)).toHaveCount(1);
    await tab.click("OK");
  }
  await playOn(tab);
  const raiders = map.waves.flat().reduce((sum, { count }) => sum + count, 0);
  const money = map.money - map.slots.length * priceOf("legend") + raiders * map.bounty;
  expect(tab.snapshot()).toMatchObject({ screen: "won", match: { money } });
  expect(tab.role("img", "3 of 3 stars")).toHaveCount(1);

  await tab.reload();
  expect(tab.button("Start")).toHaveCount(1);
  expect(tab.button(/Continue/)).toHaveCount(0);
  await tab.click("Tower defence");
  expect(tab.button(/Cider Lane/)).not.toBeDisabled();
  await tab.choose("Mode", "Endless");
  await tab.click(/First Watch/);
  await tab.reach("play");
  await tab.press("KeyF", "KeyF", "KeyF");
  await playOn(tab);
  // With no tower every raider takes a life, and the wave that takes the last is not held.
  const held = Math.ceil(map.lives / map.waves[0][0].count) - 1;
  expect(tab.text(`Waves held ${held}, best ${held}`)).toHaveCount(1);
});

test("speeds 1, 2, 4 and 8 reach the same state", async () => {
  const match = createMatch({ game: "defence", stage: 2, seed: 1 });
  match.step([{ type: "build", slot: 0, tower: "legend" }, { type: "call" }]);
  for (let tick = 1; tick < 480; tick++) match.step();
  for (const presses of [0, 1, 2, 3]) {
    const tab = await startMap("stage=2");
    await tab.press("Enter", "Enter", "KeyN", ...Array(presses).fill("KeyF"));
    await tab.ticks(480 >> presses);
    expect(tab.match()).toEqual(match.snapshot());
  }
});

test("what is built in a pause is in the replay and in Continue", async () => {
  const tab = await startMap("stage=2");
  await tab.press("KeyN");
  await tab.ticks(200);
  await tab.press("KeyP", "KeyE", "Enter", "Enter", "KeyT", "ArrowRight", "Digit2", "Enter");
  const towers = [
    { slot: 0, kind: "legend", level: 2, aim: "last" },
    { slot: 1, kind: "rattler" },
  ];
  const money = readMap(2).money - priceOf("legend") - priceOf("legend", 2) - priceOf("rattler");
  expect(tab.snapshot()).toMatchObject({ screen: "paused", match: { tick: 200, money, towers } });
  await tab.press("KeyP");
  await tab.ticks(90);
  await tab.press("KeyV");
  const { bytes } = await tab.save("Save replay");
  expect(await verdictOn(bytes)).toMatchObject({ game: "defence", ticks: 290 });

  const live = tab.match();
  await tab.open();
  await tab.click(/^Continue Map 2, Wave 1/);
  await tab.reach("paused");
  expect(tab.match()).toEqual(live);
  await tab.drop("replay", bytes);
  await tab.role("slider", "Position").fill("290");
  expect(tab.snapshot().screen).toBe("replay");
  expect(tab.match()).toEqual(live);
});

test("a tab that dies loses only the wave in play", async () => {
  const tab = await startMap("stage=2");
  await tab.press("Enter", "Enter", "KeyN");
  await tab.ticks(100);
  await tab.press("KeyN");
  await tab.ticks(100);
  await tab.close({ warning: false });
  const other = await openTab();
  await other.click(/^Continue Map 2, Wave 2/);
  expect(other.role("heading", "Paused")).toHaveCount(1);
  expect(other.match()).toMatchObject({ wave: 2, towers: { length: 1 } });
});

test("a late map is won by keyboard alone", async () => {
  const setup = { rules: RULES, map: readMap(6), mapNumber: 6, endless: false, seed: 1 };
  const { state, script } = playOut(setup, planner(SENSIBLE));
  const tab = await startMap("stage=6&camera=tilted");
  await tab.press("KeyE", "KeyF", "KeyF", "KeyF");
  let [slot, now] = [0, 0];
  for (const { tick, command } of script) {
    await tab.ticks((tick - now) / 8);
    now = tick;
    for (; slot !== (command.slot ?? slot); slot += Math.sign(command.slot - slot))
      await tab.press(slot < command.slot ? "KeyE" : "KeyQ");
    if (command.tower) await tab.press(`Digit${TOWER_KINDS.indexOf(command.tower) + 1}`);
    await tab.press(command.type === "call" ? "KeyN" : "Enter");
  }
  await playOn(tab);
  expect(tab.snapshot()).toMatchObject({ screen: "won", match: { tick: state.tick, money: state.money } });
  await tab.untilEnabled("Next map");
  expect(tab.button("Next map")).toBeFocused();
  await tab.press("Enter");
  expect(tab.match()).toMatchObject({ stage: 7, tick: 0 });
});

test("a player's map opens by drop, its name stays text, and a faulty one is named", async () => {
  // prettier-ignore
  const map = {
    name: "<i>Moat</i>", money: 5, lives: 1, start: 0,
    routes: [[[0, 0], [90, 90]]], slots: [[400, 400]], waves: [[{ kind: "raider" }]],
  };
  const tab = await openTab();
  await tab.drop("moat.txt", JSON.stringify({ ...map, slots: [[400, -1]] }));
  expect(tab.role("alert")).toContainText(
    "Cannot open moat.txt. slots[0][1] must be a whole number from 0 to 1080",
  );
  await tab.drop("moat.txt", JSON.stringify(map));
  await tab.reach("play");
  expect(tab.role("alert")).toHaveText("");
  await playOn(tab);
  expect(tab.text("<i>Moat</i> fell in wave 1 of 1.")).toHaveCount(1);
});
