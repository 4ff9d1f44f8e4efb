import { expect, test } from "vitest";
import { MAPS } from "../../../src/games/defence/maps/campaign.ts";
import { CAMPAIGN_TABLE } from "../../../src/games/defence/maps/campaign-table.ts";
import { enemiesMet } from "../../../src/games/defence/guide/met.ts";
import { stepAlongBar } from "../../../src/games/defence/play/bar.ts";
import { TowerControls } from "../../../src/games/defence/play/tower-controls.ts";
import { defenceSetup } from "../../../src/games/defence/setup.ts";
import { rangeOf } from "../../../src/games/defence/sim/guns.ts";
import { POWERS } from "../../../src/games/defence/sim/powers/table.ts";
import { ENEMY_KINDS, RULES } from "../../../src/games/defence/sim/rules.ts";
import { SPECIAL_ENEMIES } from "../../../src/games/defence/sim/special-enemies/table.ts";
import { create } from "../../../src/games/defence/sim/step.ts";
import { PLAIN } from "../../games/defence/scenario.ts";
import { openTab } from "../harness/tab.ts";

/** Its road runs along y = 500, and a pixel is a map unit. */
async function startMap(changes = {}, tab = undefined) {
  tab ??= await openTab();
  const map = { ...PLAIN, start: undefined, waves: [[{ kind: "truck", count: 3 }]], ...changes };
  await tab.drop("map.json", JSON.stringify(map));
  await tab.reach("play");
  await tab.ticks(1);
  return tab;
}
const cursorOf = (tab) => tab.canvas.view.cursor;
const touch = async (tab, point) => {
  await tab.wait(600);
  await tab.point(tab.css(".field"), point, "[TouchA]");
};

test("hurried presses stop at level 3, and a specialist takes a pick and a confirmation", async () => {
  const tab = await startMap();
  await tab.press(...Array(7).fill("Enter"));
  expect(tab.button(/^Specialise/)).toHaveCount(1);
  await tab.wait(600);
  await tab.press("Enter", "Enter", "Enter");
  expect(tab.match().towers).toMatchObject([{ level: 3 }]);
  expect(cursorOf(tab).branches).toEqual([0, 1]);
  await tab.press("Escape");
  expect([tab.snapshot().screen, tab.button(/Hunter/).all()]).toEqual(["play", []]);

  await tab.click(/^Specialise/);
  await tab.click(/Spotter/);
  await tab.click(/Spotter/);
  expect([tab.match().towers[0].level, cursorOf(tab).branches]).toEqual([3, [0]]);
  await tab.press("ArrowRight", "Enter");
  expect(tab.match().towers).toMatchObject([{ level: 4, specialist: "hunter" }]);
});

test("a pad alone forks a tower, aims a power and reads the wave, and a second B sells nothing", async () => {
  const tab = await startMap({ waves: [[{ kind: "gunship" }]] });
  const { pads } = tab;
  await pads.set(0, {});
  await pads.tap("A", "A", "A", "A");
  await tab.wait(600);
  await pads.tap("A", "B", "B", "A", "LB", "A");
  expect(tab.match().towers).toMatchObject([{ specialist: "spotter" }]);

  await pads.tap("LB");
  const { armour, resists } = SPECIAL_ENEMIES.gunship;
  expect(tab.css(".note").text(`Resists bullets ${resists.bullet}%`)).toHaveCount(1);
  expect(tab.css(".note").text(`Armour ${armour}`)).toHaveCount(1);
  await pads.tap("LB");
  const start = cursorOf(tab);
  expect(start).toMatchObject({ power: "tank", y: 500 });
  await pads.set(0, { axes: [0.8, -0.6] });
  await tab.wait(300);
  await pads.set(0, {});
  const end = cursorOf(tab);
  expect(Math.min(end.x - start.x, start.y - end.y)).toBeGreaterThan(50);
  await tab.wait(300);
  expect(cursorOf(tab)).toEqual(end);
  await pads.tap("A");
  expect(tab.match().cooldowns.tank).toBe(POWERS.tank.cooldownTicks);
});

test("a power is aimed in a pause, and Esc cancels it before it resumes", async () => {
  const tab = await startMap();
  await tab.press("KeyN");
  await tab.ticks(200);
  await tab.press("KeyP", "Digit7", "Escape");
  expect([tab.snapshot().screen, cursorOf(tab)]).toEqual(["paused", undefined]);
  await tab.press("Digit7", "Enter", "Escape");
  await tab.ticks(POWERS.airstrike.delayTicks + 1);
  expect(tab.canvas.view.events.some(({ type }) => type === "killed")).toBe(true);
  expect(tab.button(/^Air strike, Ready in/)).toHaveCount(1);
});

test("a finger's second tap confirms, a barricade needs a road, and a double click builds nothing", async () => {
  const tab = await startMap();
  await tab.click(/^Barricade/);
  await touch(tab, [900, 900]);
  await touch(tab, [900, 900]);
  expect(tab.text("A barricade goes on a road.")).toHaveCount(1);
  await touch(tab, [900, 540]);
  expect(tab.match().cooldowns).toBeUndefined();
  await touch(tab, [905, 545]);
  expect(tab.match().cooldowns).toMatchObject({ barricade: POWERS.barricade.cooldownTicks, tank: 0 });

  await tab.click(/^Your tank/);
  await tab.point(tab.css(".field"), PLAIN.slots[0], "[MouseLeft][MouseLeft]");
  expect(tab.match()).toMatchObject({ towers: [], cooldowns: { tank: POWERS.tank.cooldownTicks } });
});

test("the figures count a hill in, and a jammed tower says so", async () => {
  const features = [{ kind: "hill", at: PLAIN.slots[0] }];
  const tab = await startMap({ features, growth: 0, waves: [[{ kind: "jammer" }]] });
  const inspector = tab.css(".inspector");
  await tab.press("Digit6", "KeyE");
  expect(inspector).toContainText(String(rangeOf(RULES, { kind: "flak", level: 1, onHill: true })));
  await tab.press("Enter", "KeyN");
  while (!tab.match().towers[0].jammed) await tab.ticks(60);
  expect(inspector).toContainText("Jammed");
});

test("a challenge's barred towers are skipped and refused", () => {
  const stage =
    CAMPAIGN_TABLE.findIndex(({ challenge }) => challenge !== "oneLife" && !challenge.includes("legend")) + 1;
  const state = create(defenceSetup({ stage, seed: 1, challenge: true }));
  const controls = new TowerControls({ state });
  const first = controls.kind.value;
  stepAlongBar({ controls, state }, 1);
  controls.choose("legend");
  expect([first, controls.kind.value].sort()).toEqual(CAMPAIGN_TABLE[stage - 1].challenge.toSorted());
  expect(controls.message.value).toContain("does not allow");
});

test("a card comes once and pauses nothing, and the guide keeps who was met", async () => {
  const changes = { night: true, waves: [[{ kind: "juggernaut" }]] };
  const tab = await startMap(changes);
  const card = tab.css(".first-time");
  expect(card).toContainText("Night");
  await tab.click("Dismiss");
  await tab.press("KeyN");
  await tab.ticks(5);
  expect(card).toContainText("New: Juggernaut");
  await tab.wait(10_000);
  expect([tab.snapshot().screen, card.all()]).toEqual(["play", []]);

  await tab.open();
  await startMap(changes, tab);
  await tab.press("KeyN");
  await tab.ticks(5);
  expect(card).toHaveCount(0);
  await tab.press("KeyP");
  await tab.click("Guide");
  expect(tab.role("listitem").role("img")).toHaveCount(6 * 5);
  await tab.choose("Topic", "Enemies");
  expect(tab.role("img", "Not met yet")).toHaveCount(ENEMY_KINDS.length - 1);
  expect(tab.text(`From ${SPECIAL_ENEMIES.juggernaut.phases[0].atPercent}% health`)).toHaveCount(1);
  await tab.press("Escape");
  expect(tab.snapshot().screen).toBe("paused");
});

test("whoever has won a map has met its enemies", () => {
  const met = enemiesMet({ best: (table, key) => (table === "stars" && key === 2 ? 1 : undefined) });
  expect(met).toEqual(new Set(MAPS[1].waves.flat().map(({ kind }) => kind)));
});
