import { expect, test } from "vitest";
import { hostRoom, joinRoom, play, soundsOf } from "../visits.ts";

/** The newest first. Names are isolated for their direction, which is shown here as brackets. */
const linesOf = (tab) =>
  tab
    .css(".room-lines p")
    .all()
    .map(({ textContent }) => textContent.replace("\u2068", "[").replace("\u2069", "]"));
const signsOf = (tab) => tab.css(".field-signs p");
const ringsOf = (tab) => tab.css(".field-signs i");
const rosterOf = (tab) => tab.css(".roster li");

async function call({ rooms }, caller, payload) {
  caller.send("call", payload);
  await rooms.settle();
}

test("names show at the start, a call follows its tank, and then nothing is left over the field", async () => {
  const visit = await play(hostRoom());
  const { rooms, tab, other } = visit;
  expect(signsOf(tab)).toHaveText(["You", "Ann"]);

  await call(visit, other, { call: "help" });
  expect(signsOf(tab)).toHaveText(["You", "AnnHelp!"]);
  expect([linesOf(tab), soundsOf(tab, "call-help")]).toEqual([["[Ann]: Help!"], 1]);
  const { x } = tab.match().tanks.filter(({ side }) => side === "player")[1];
  expect(tab.css(".field-signs > .placed").at(1).element().style.getPropertyValue("--x")).toBe(
    `${(x + 1) * 10}px`,
  );

  await rooms.press(tab, "Digit5");
  expect(other.calls.at(-1)).toEqual({ call: "thanks", seat: 0, member: 1 });
  expect([linesOf(tab)[0], soundsOf(tab, "call-thanks")]).toEqual(["[You]: Thanks!", 1]);
  await rooms.run(5250);
  expect(tab.css(".field-signs, .room-lines p")).toHaveCount(0);
});

test("a right click, or a tap with the calls open, marks the field, but not beyond it", async () => {
  const visit = await play(hostRoom());
  const { rooms, tab, other } = visit;
  await tab.point(tab.css(".stage"), [700, 50], "[MouseRight]");
  await tab.point(tab.css(".stage"), [100, 50], "[MouseRight]");
  await tab.click(/^Calls/);
  await tab.point(tab.css(".marking"), [30, 200], "[TouchA]");
  await rooms.settle();
  expect(other.calls.map(({ at }) => at)).toEqual([
    { x: 10, y: 5 },
    { x: 3, y: 20 },
  ]);
  expect(tab.css(".marking")).toHaveCount(0);
  expect(ringsOf(tab)).toHaveCount(1);

  await call(visit, other, { call: "here", at: { x: -9000, y: 5 } });
  expect(ringsOf(tab)).toHaveCount(1);
  await call(visit, other, { call: "here", at: { x: 9, y: 5 } });
  expect(ringsOf(tab)).toHaveCount(2);
});

test("mashing is held back, and muting silences the others", async () => {
  const visit = await play(hostRoom());
  const { rooms, tab, other } = visit;
  await tab.press(...Array(25).fill("Digit2"));
  await rooms.settle();
  expect([other.calls.length, linesOf(tab)]).toEqual([4, ["Wait a moment to call again"]]);

  for (const heard of [0, 1]) {
    await tab.wait(600);
    await tab.click("Mute calls");
    await call(visit, other, { call: "sorry" });
    expect(soundsOf(tab, "call-sorry")).toBe(heard);
  }
});

test("each of two people at one machine calls from their own tank, and nobody from another's", async () => {
  const { rooms, tab, other } = await hostRoom();
  rooms.room.receive(rooms.room.members.find(1).peer, "wantSeats", 2);
  await rooms.settle();
  const visit = await play({ rooms, tab, other });
  await tab.press("Slash", "Digit3", "Numpad4");
  await tab.pads.set(0, { axes: [0, 0, 0, 0] });
  await tab.pads.set(0, { axes: [0, 0, 0, -1] });
  await tab.wait(1000);
  await rooms.settle();
  expect(other.calls.map(({ call, seat }) => `${call} ${seat}`)).toEqual(["defend 2", "attack 2", "help 0"]);

  await call(visit, other, { call: "sorry", seat: 0 });
  expect(linesOf(tab)[0]).toBe("[Ann]: Sorry!");
});

test("a rival hears thanks, but no plans", async () => {
  const visit = await play(hostRoom("mode=versus"));
  const { tab, other } = visit;
  await call(visit, other, { call: "here", at: { x: 9, y: 5 } });
  await call(visit, other, { call: "attack" });
  expect([linesOf(tab), ringsOf(tab).all()]).toEqual([[], []]);
  await call(visit, other, { call: "thanks" });
  expect(linesOf(tab)).toEqual(["[Ann]: Thanks!"]);
});

test("the defence keeps its digits until the calls are opened", async () => {
  const { rooms, tab, other } = await play(hostRoom("game=defence"));
  await tab.press("Digit2", "KeyZ", "Escape", "Digit2", "KeyZ", "Digit3", "Digit4");
  await rooms.settle();
  expect([other.calls.map(({ call }) => call), tab.snapshot().screen]).toEqual([["defend"], "play"]);
});

test("the roster and the lines tell who comes, is driven for, is back and leaves", async () => {
  const visit = await play(joinRoom());
  const { rooms, tab, other } = visit;
  const late = await rooms.addPlayer({ name: "<b>Bo</b>" });
  expect(linesOf(tab)).toEqual(["[<b>Bo</b>] joined"]);
  await call(visit, late, { call: "here", at: { x: 9, y: 5 } });
  expect([linesOf(tab)[0], ringsOf(tab).all()]).toEqual(["[<b>Bo</b>] (watching): Here!", []]);

  other.isInMenu = true;
  await rooms.until(() => linesOf(tab)[0] === "The bot is driving for [Ann]");
  expect(rosterOf(tab)).toContainText(["AnnBot is driving", "You", "1 watching"]);
  other.isInMenu = false;
  await rooms.until(() => linesOf(tab)[0] === "[Ann] is back");
  await rooms.until(() => signsOf(tab).withText("Ann").all().length === 1);

  other.client.leave();
  await rooms.settle();
  expect(linesOf(tab).slice(0, 2)).toEqual(["You are the host now", "[Ann] left. The bot takes over"]);
  expect(rosterOf(tab)).toContainText(["Bot", "YouHost", "1 watching"]);
});

test("someone who comes late is told whether they will get a seat", async () => {
  const { rooms, other } = await play(hostRoom());
  other.send("wantSeats", 2);
  const first = await rooms.addPlayer();
  const late = await rooms.openTab(`room=${rooms.code}`);
  await rooms.reach(late, "play");
  expect(late.css(".watching")).toHaveText("Watching: you get a seat when one is free");
  first.client.leave();
  await rooms.settle();
  expect(late.css(".watching")).toHaveText("Watching: you get a seat at the next stage");
  await late.press("Digit5");
  expect(linesOf(late)[0]).toBe("[You] (watching): Thanks!");
});
