import { expect, test } from "vitest";
import { offerAfter } from "../../../src/games/tanks/frontline/upgrades/upgrades.ts";
import { words } from "../../../src/games/tanks/frontline/words/index.ts";
import { stageText } from "../../engine/editing/levels.ts";
import { verdictOn } from "../harness/verdict.ts";
import { hostRoom, joinRoom, lose, play, screenOf, SHOOT_BASE, soundsOf } from "./visits.ts";

const records = () => JSON.parse(localStorage.getItem("brick-and-steel.records") ?? "{}");
const PACK = { name: "Ann's", stages: ["One", "Two"].map((name) => stageText(name)) };

function choose(host, settings) {
  const plain = { mode: "campaign", rules: "standard", difficulty: "normal" };
  host.send("choose", { game: "tanks", settings: { ...plain, ...settings } });
}

/** The server's match is won with these scores. The pages find that they differ, and are sent its state. */
async function win({ rooms, tab }, scores = []) {
  const { state } = rooms.room.game.run.match.log;
  state.tanks = state.tanks.filter(({ side }) => side === "player");
  state.enemiesLeft = state.enemiesToCome = 0;
  scores.forEach((score, seat) => (state.players[seat].score = score));
  await rooms.reach(tab, "cleared");
  await tab.untilEnabled("Next stage");
}

test("the host chooses among their own packs and stages, which a mode keeps where it can", async () => {
  const level = (name) => ({ id: name, text: stageText(name) });
  const packs = [
    { id: "pack", name: "Mine", stages: ["One", "Two"].map(level) },
    { id: "loose", name: "", stages: ["Left", "Right"].map(level) },
  ];
  localStorage.setItem("brick-and-steel.stages", JSON.stringify({ version: 1, packs }));
  const { rooms, tab, other } = await hostRoom("stage=3&rules=arcade");
  const turn = async (...names) => {
    for (const name of names) await tab.click(name);
    await rooms.run(500);
    return other.client.choice.value.settings;
  };
  expect(await turn(/^Stage: 3 /)).toEqual({
    mode: "campaign",
    rules: "arcade",
    difficulty: "normal",
    stage: 4,
  });
  expect(await turn("Mode: Campaign", "Arena: All in turn")).toMatchObject({ mode: "versus", stage: 1 });
  expect(await turn(/^Stages from/, "Arena: 1. One", "Mode: Versus")).toMatchObject({
    mode: "survival",
    stage: 2,
    pack: { name: "Mine", stages: [expect.stringContaining("One"), expect.stringContaining("Two")] },
  });
  expect(tab.button("Rules: Frontline")).toHaveCount(1);
  expect((await turn("Stages from: Mine", "Stage: Left")).pack.stages).toEqual([
    expect.stringContaining("Right"),
  ]);
  expect(await turn("Mode: Survival")).toEqual({
    mode: "daily",
    rules: "arcade",
    difficulty: "normal",
    day: expect.any(String),
  });
  expect(other.denials).toEqual([]);
});

test("a guest reads the choices, and can go on alone with a pack that is not theirs", async () => {
  const visit = await joinRoom();
  const { rooms, tab, other } = visit;
  choose(other, { pack: PACK });
  await rooms.settle();
  expect(tab.css(".tank-choices")).toContainText("Stages fromAnn'sStage1. One");
  expect(tab.css(".tank-choices button")).toHaveCount(0);
  await play(visit);
  rooms.server.kill();
  await rooms.reach(tab, "roomClosed");
  await tab.open("");
  await tab.click(/^Continue/);
  await tab.click("Resume");
  await tab.ticks(200);
  const { tick } = tab.match();
  expect(tab.canvas.view.state).toMatchObject({ stageName: "One", bots: [0] });
  await tab.press("KeyV");
  expect(await verdictOn((await tab.save("Save replay")).bytes)).toMatchObject({ ticks: tick });
});

test("an upgrade is a vote, which a slow reader is shown in time, and only one's own score is a record", async () => {
  const visit = await joinRoom();
  const { rooms, tab, other } = visit;
  choose(other, { rules: "frontline" });
  await win(await play(visit), [900, 400]);
  expect(tab.role("columnheader", "Ann")).toHaveCount(1);
  expect(tab.text("gamepad")).toHaveCount(0);
  expect(records().highScores).toEqual({ frontline: 400 });

  const offer = offerAfter(other.match.log.setup);
  const card = (index) => tab.button(new RegExp(`^${words.upgrades[offer[index]][0]}`));
  other.send("voteNext", { match: other.match.id, choice: offer[2] });
  await rooms.run(4000);
  expect(card(2)).toHaveCount(0);
  await rooms.run(3000);
  expect(card(2).role("img", "Ann votes for this")).toHaveCount(1);
  expect(card(0)).toBeFocused();
  await tab.press("Escape");
  await tab.untilEnabled("Next stage");
  await tab.click("Next stage");
  await rooms.run(4000);
  await card(2).click();
  await rooms.reach(tab, "curtain");
  expect(other.match.log.setup).toMatchObject({ stageNumber: 2, upgrades: [offer[2]] });
  expect(card(2)).toHaveCount(0);
});

test("what the bot scores for someone who is in their menu is not their record", async () => {
  const visit = await joinRoom();
  const { rooms, tab, other } = visit;
  choose(other, { rules: "frontline" });
  await play(visit);
  await rooms.press(tab, "Escape");
  const { state } = rooms.room.game.run.match.log;
  await rooms.until(() => state.players[1].score > 0 && other.view.standInWork[1].isLong);
  await rooms.click(tab, "Resume");
  await rooms.until(() => other.view.standIns.length === 0);
  await win(visit, [0, state.players[1].score + 70]);
  expect(records().highScores).toEqual({ frontline: 70 });
  expect(Object.values(records().stageScores)).toEqual([70]);
  expect(records().medals ?? {}).toEqual({});
  expect(tab.css(".stage-medals")).toHaveCount(0);
});

test.each([
  ["own", 1],
  ["rival's", 0],
])("in versus, a hit on the wall of one's %s base sounds %i alarm", async (whose, alarms) => {
  const { rooms, tab, other } = await play(hostRoom("mode=versus"));
  if (whose === "own") for (const key of ["KeyD", "Space"]) await tab.down(key);
  else other.input = { move: "left", fire: true };
  await rooms.until(() => other.events.some(({ type }) => type === "baseWallHit"));
  await rooms.run(250);
  expect(Math.min(soundsOf(tab, "base-warning"), 1)).toBe(alarms);
});

test("someone who watches has no touch controls and no record, and then drives the seat that they take", async () => {
  const visit = await joinRoom();
  const { rooms, tab, other } = visit;
  const controlsAfterTouch = async () => {
    await tab.act(() => dispatchEvent(Object.assign(new Event("pointerdown"), { pointerType: "touch" })));
    return tab.role("img", "Steer");
  };
  await rooms.click(tab, "Just watch");
  await play(visit);
  expect(await controlsAfterTouch()).toHaveCount(0);
  await win(visit, [900]);
  expect(records()).toEqual({});

  await rooms.click(tab, "Room");
  await rooms.click(tab, "Just watch");
  await tab.click("Back");
  other.send("voteNext", { match: other.match.id });
  await rooms.reach(tab, "play");
  expect(tab.snapshot().online.seat).toBe(1);
  expect(await controlsAfterTouch()).toHaveCount(1);
});

test("two at one machine share its keys, and the curtain shows only theirs", async () => {
  const visit = await joinRoom();
  const { rooms, tab, other } = visit;
  choose(other, { mode: "versus" });
  await rooms.click(tab, /^Second player/);
  other.send("start");
  await rooms.reach(tab, "curtain");
  expect(tab.css(".teams")).toHaveText(/^GoldAnn \+ Guest 2 \(2\)\s*BlueGuest 2\s*$/);
  expect(tab.css(".drivers b")).toHaveCount(2);
  await rooms.reach(tab, "play");
  await tab.down("KeyA");
  await tab.down("ArrowRight");
  await rooms.run(500);
  expect(other.match.log.state.tanks.map(({ dir }) => dir)).toEqual(["up", "left", "right"]);
});

test.each([
  ["plays", true],
  ["watches", false],
])("the pad of someone who %s shakes when the base falls: %s", async (_, plays) => {
  const visit = await joinRoom();
  const { rooms, tab } = visit;
  if (!plays) await rooms.click(tab, "Just watch");
  await play(visit);
  await tab.pads.tap("A");
  await lose(visit);
  expect(tab.pads.rumbles.length > 0).toBe(plays);
});

test("a round lost to another person sounds lost, and the next follows", async () => {
  const visit = await hostRoom("mode=versus");
  const { rooms, tab, other } = await play(visit);
  await tab.down("KeyD");
  await tab.down("Space");
  await rooms.reach(tab, "roundOver");
  expect([soundsOf(tab, "round-lost"), soundsOf(tab, "win")]).toEqual([1, 0]);
  expect(tab.role("rowheader", "Ann")).toHaveCount(1);
  await tab.up("Space");
  await tab.untilEnabled("Next round");
  await tab.click("Next round");
  other.send("voteNext", { match: other.match.id });
  await rooms.reach(tab, "curtain");
  expect(tab.match()).toMatchObject({ round: 2, wins: [0, 1] });
});

test.each([
  [{ mode: "survival" }, "Wave 1"],
  [{ mode: "daily", day: "2027-01-31" }, "2027-01-31"],
])("%j ends in its own result, and is tried again", async (settings, heading) => {
  const visit = await joinRoom();
  const { rooms, tab, other } = visit;
  choose(other, settings);
  await play(visit);
  other.input = SHOOT_BASE;
  await rooms.reach(tab, "gameOver");
  expect(tab.css(".verdict")).toContainText(heading);
  await tab.untilEnabled("Retry");
  await tab.click("Retry");
  other.send("voteNext", { match: other.match.id });
  await rooms.run(500);
  expect([screenOf(tab), tab.match().tick]).toEqual(["curtain", 0]);
});
