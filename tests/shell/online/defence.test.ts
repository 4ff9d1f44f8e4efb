import { expect, test } from "vitest";
import { rgb } from "../../../src/engine/render/colour.ts";
import { MAPS } from "../../../src/games/defence/maps/campaign.ts";
import { codeOf, colourOf, pointedBy } from "../../../src/games/defence/online/markers.ts";
import { REACTION_MS } from "../../../src/games/defence/online/recent-changes.ts";
import { PLAIN } from "../../games/defence/scenario.ts";
import { hostRoom, joinRoom, play, screenOf, soundsOf } from "./visits.ts";

const build = (tower, slot = 0) => ({ type: "build", slot, tower });
const towersOf = (other) =>
  other.match.log.state.towers.map(({ slot, kind, level }) => `${slot} ${kind} ${level}`);
const marker = (seat, slot) => ({ slot, colour: rgb(colourOf(seat)) });
const namesOnField = (tab) => tab.css(".field-signs").text("Ann");

async function joinDefence(stage = 2) {
  const visit = await joinRoom();
  visit.other.send("choose", { game: "defence", settings: { stage, endless: false } });
  await visit.rooms.settle();
  return visit;
}

test("the host chooses a map, Endless or a file, and is told why a file does not fit", async () => {
  const { rooms, tab, other } = await hostRoom("game=defence&stage=11&difficulty=hard");
  const chosen = async () => (await rooms.run(750), other.client.choice.value.settings);
  expect(await chosen()).toEqual({ stage: 11, difficulty: "hard", challenge: false, endless: false });
  expect(tab.button(/second player/i)).toHaveCount(0);
  await tab.click(/^Map: 11/);
  await tab.click(/^Difficulty/);
  await tab.click("Challenge");
  expect(await chosen()).toEqual({ stage: 12, difficulty: "easy", challenge: true, endless: false });
  expect(tab.text("Challenge: ")).toHaveCount(1);
  await tab.click("Endless");
  expect(await chosen()).toEqual({ stage: 12, difficulty: "easy", challenge: false, endless: true });

  await tab.pick("Open map", { "bad.json": '{ "money": -1 }' });
  expect(tab.text("money must be")).toHaveCount(1);
  await tab.pick("Open map", {
    "big.json": JSON.stringify({ ...PLAIN, waves: [[{ kind: "mite", count: 301 }]] }),
  });
  expect(tab.text("a wave of 301 enemies. In a room the limit is 300.")).toHaveCount(1);
  expect((await chosen()).stage).toBe(12);

  await tab.pick("Open map", { "own.json": JSON.stringify({ ...PLAIN, name: "<b>Ours</b>" }) });
  expect(await chosen()).toMatchObject({ stage: { name: "<b>Ours</b>" }, endless: true });
  expect(tab.button("Map: <b>Ours</b>")).toHaveCount(1);
  expect(tab.text("the limit is")).toHaveCount(0);
  expect(tab.button("Challenge")).toBeDisabled();
});

test("the host chooses from My maps or drops a map, and a map past the limits says so", async () => {
  const { rooms, tab, other } = await hostRoom("game=defence");
  const chosen = async () => (await rooms.run(750), other.client.choice.value.settings.stage.name);
  const huge = JSON.stringify({ ...PLAIN, name: "Huge", waves: [[{ kind: "mite", count: 301 }]] });
  await tab.dropAll({ huge, ford: JSON.stringify({ ...PLAIN, name: "Ford" }) });
  await tab.click("Keep");
  while (screenOf(tab) !== "lobby") await tab.click("Back");
  await tab.click("My maps");
  expect(tab.button(/Huge.*the limit is 300/)).toBeDisabled();
  await tab.click(/Ford/);
  expect([await chosen(), screenOf(tab), tab.button("Keep this map").all()]).toEqual(["Ford", "lobby", []]);
  await tab.drop("hill", JSON.stringify({ ...PLAIN, name: "Hill" }));
  expect([await chosen(), screenOf(tab)]).toEqual(["Hill", "lobby"]);
});

test("a guest keeps the host's map", async () => {
  const { tab } = await joinDefence({ ...PLAIN, name: "Ford" });
  await tab.click("Keep this map");
  const [{ stages }] = JSON.parse(localStorage.getItem("brick-and-steel.maps")).packs;
  expect(stages.map(({ text }) => JSON.parse(text))).toMatchObject([{ name: "Ford", slots: PLAIN.slots }]);
});

test("a press that was meant for an empty slot does not upgrade what another player has just built there", async () => {
  const visit = await joinDefence();
  expect(visit.tab.text(`2 ${MAPS[1].name}`)).toHaveCount(1);
  expect(visit.tab.button(/^Map|Endless|Open map/)).toHaveCount(0);
  const { rooms, tab, other } = await play(visit);
  await tab.press("KeyE");
  other.match.runner.order(build("legend"));
  await rooms.until(() => tab.button(/^Upgrade/).all().length > 0);
  await tab.press("Space");
  expect(tab.text("Another player got to that slot first.")).toHaveCount(1);
  await rooms.run(REACTION_MS + 250);
  expect(towersOf(other)).toEqual(["0 legend 1"]);
  await tab.press("Space");
  await rooms.run(500);
  expect(towersOf(other)).toEqual(["0 legend 2"]);

  // This time the page has not heard of the other's order.
  tab.line.stalledUntilMs = performance.now() + 600;
  other.match.runner.order(build("legend", 1));
  await tab.press("KeyE", "Space");
  expect(tab.text("Another player")).toHaveCount(0);
  await rooms.run(1250);
  expect(tab.text("Another player got to that slot first.")).toHaveCount(1);
  expect(soundsOf(tab, "refuse")).toBe(2);
  expect(towersOf(other)).toEqual(["0 legend 2", "1 legend 1"]);
});

test("markers follow their players, outlast a new connection and a reload, and go with them", async () => {
  const { rooms, tab, other } = await play(joinDefence());
  const own = tab.snapshot().online.seat;
  const sent = [];
  other.client.cursors.subscribe((cursors) => sent.push(cursors.get(other.view.seats[own])));
  await tab.press("KeyE", "KeyE", "KeyE", "KeyE");
  await rooms.run(500);
  expect([...new Set(sent)].slice(-2)).toEqual([0, 3]);
  other.send("cursor", 3);
  await rooms.settle();
  expect(tab.canvas.view.markers).toEqual([marker(own, 3), marker(0, 3)]);
  expect(namesOnField(tab)).toHaveCount(1);

  await tab.press("Digit3");
  tab.line.close();
  await rooms.run(1000);
  expect(tab.canvas.view.markers).toEqual([marker(own, 3), marker(0, 3)]);
  expect(tab.canvas.view.cursor).toEqual({ slot: 3, kind: "mortar" });
  expect(other.client.cursors.value.get(other.view.seats[own])).toBe(3);

  await rooms.reload(tab);
  await rooms.run(500);
  expect(tab.canvas.view.markers).toEqual([marker(0, 3)]);
  expect(other.client.cursors.value.get(other.view.seats[own])).toBe(null);
  other.send("cursor", 2 ** 32 - 1);
  await rooms.run(250);
  expect(namesOnField(tab)).toHaveCount(0);
  other.send("cursor", 1);
  other.client.leave();
  await rooms.run(250);
  expect(tab.canvas.view.markers).toEqual([]);
});

test("each sees where the other aims a power, and its cooldown is everyone's", async () => {
  const { rooms, tab, other } = await play(joinDefence());
  const aim = { type: "power", power: "tank", x: 300, y: 400 };
  other.send("cursor", codeOf(aim));
  await tab.press("Digit7");
  await rooms.run(250);
  expect(tab.canvas.view.markers).toEqual([{ ...aim, colour: rgb(colourOf(0)) }]);
  const heard = other.client.cursors.value.get(other.view.seats[tab.snapshot().online.seat]);
  expect(pointedBy(heard)).toEqual({ ...tab.canvas.view.cursor, power: "airstrike" });
  other.match.runner.order(aim);
  await tab.press("Enter");
  await rooms.run(500);
  expect(Object.keys(other.match.log.state.powers.readyAt).sort()).toEqual(["airstrike", "tank"]);
  expect(tab.button(/Ready in/)).toHaveCount(2);
});

test("the speed is the room's, one's own menu stops nothing, and a pause for all allows building", async () => {
  const { rooms, tab, other } = await play(joinDefence());
  await tab.press("KeyF", "KeyF");
  await rooms.run(1250);
  expect([other.view.speed, tab.button("Speed 4").all().length]).toEqual([4, 1]);
  other.send("speed", 2);
  await rooms.run(500);
  expect(tab.button("Speed 2")).toHaveCount(1);
  await tab.press("Escape", "KeyN");
  const { tick } = tab.match();
  await rooms.run(1000);
  expect(other.match.log.state.wave).toBe(0);
  expect(tab.match().tick - tick).toBeGreaterThan(60);

  await rooms.click(tab, /Pause for all/);
  other.send("votePause", true);
  await rooms.run(500);
  expect([tab.role("region", "Paused").all().length, tab.button("Retry").all().length]).toEqual([1, 0]);
  await tab.press("KeyE", "Space");
  await rooms.run(500);
  other.match.runner.order({ type: "aim", slot: 0, aim: "strongest" });
  await rooms.run(500);
  expect(towersOf(other)).toEqual(["0 legend 1"]);
  expect(tab.button(/Strongest/)).toHaveCount(1);
  await rooms.click(tab, "Resume");
  await rooms.reach(tab, "play");
});

async function winMapOne({ rooms, tab, other }) {
  for (const slot of MAPS[0].slots.keys()) other.match.runner.order(build("legend", slot));
  other.send("speed", 4);
  await rooms.until(() => screenOf(tab) !== "play");
  await rooms.run(1000);
  expect(screenOf(tab)).toBe("won");
}

async function starsOnMapOne(tab) {
  await tab.open("");
  await tab.click("Tower defence");
  return tab.role("img", "3 of 3 stars").all().length;
}

test("the first map has no tips, its win counts, and Retry and Next map are votes", async () => {
  const visit = await play(joinDefence(1));
  const { rooms, tab, other } = visit;
  await winMapOne(visit);
  expect(tab.button(/Legend, level 1/)).toHaveCount(MAPS[0].slots.length);
  expect(tab.button(/Practise/)).toHaveCount(0);
  await rooms.click(tab, "Retry");
  expect(other.view.nextVotes).toMatchObject([{ choice: "retry" }]);
  await rooms.click(tab, "Next map");
  other.send("voteNext", { match: other.match.id });
  await rooms.reach(tab, "play");
  expect(tab.match().stage).toBe(2);
  expect(await starsOnMapOne(tab)).toBe(1);
});

test("someone who watches can inspect a tower, but gives no order and earns no stars", async () => {
  const visit = await joinDefence(1);
  const { rooms, tab, other } = visit;
  await rooms.click(tab, "Just watch");
  await play(visit);
  await tab.point(tab.css(".field"), MAPS[0].slots[1], "[MouseLeft]");
  expect(tab.button(/^Build/)).toBeDisabled();
  await tab.press("Space", "KeyF", "KeyN");
  expect(tab.text("Only players can give orders.")).toHaveCount(1);
  expect(tab.match().towers).toEqual([]);
  expect(tab.button("Speed 1")).toBeDisabled();
  other.match.runner.order(build("legend", 1));
  await rooms.run(500);
  expect(tab.text("Level 1 of 3")).toHaveCount(1);
  expect(tab.button(/^Sell/)).toBeDisabled();
  await winMapOne(visit);
  expect(await starsOnMapOne(tab)).toBe(0);
});

test("when the server is lost, the map goes on alone", async () => {
  const { rooms, tab } = await play(joinDefence());
  await tab.press("KeyE", "Space");
  await rooms.run(500);
  rooms.server.kill();
  await rooms.reach(tab, "roomClosed");
  await tab.click("Go on alone");
  await tab.reach("paused");
  expect(tab.snapshot()).toMatchObject({ online: null, match: { stage: 2, towers: [{ slot: 0 }] } });
  expect(tab.canvas.view.markers).toEqual([]);
});
