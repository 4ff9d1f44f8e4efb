import { expect, test } from "vitest";
import { SILENCE_MS, VOTE_MS } from "../../../src/engine/net/limits.ts";
import { hostRoom, joinRoom, lose, play, screenOf, soundsOf } from "./visits.ts";

const tickOf = (player) => player.match.log.state.tick;

test("keys drive one's own tank, and a blur lets go of them but opens no menu", async () => {
  const { rooms, tab, other } = await play(joinRoom());
  const places = () => other.match.log.state.tanks.filter(({ side }) => side === "player").map(({ y }) => y);
  const [first, second] = places();
  await tab.down("KeyW");
  await rooms.run(500);
  await tab.blur();
  await rooms.run(750);
  const stopped = places();
  expect(stopped[0]).toBe(first);
  expect(stopped[1]).toBeLessThan(second);
  await rooms.run(500);
  expect(places()).toEqual(stopped);
  expect(screenOf(tab)).toBe("play");
});

test("the match goes on under one's own menu and Settings, with the bot driving until the player is back", async () => {
  const { rooms, tab, other } = await play(joinRoom());
  await tab.press("Escape");
  expect(screenOf(tab)).toBe("paused");
  await tab.click("Settings");
  const { tick } = tab.match();
  await rooms.run(SILENCE_MS + 500);
  expect(tab.match().tick).toBeGreaterThan(tick + 180);
  expect(other.view.standIns).toEqual([1]);
  await tab.click("Back");
  expect(tab.text("The bot drives for you.")).toHaveCount(1);
  await tab.click("Resume");
  await rooms.run(500);
  expect(other.view.standIns).toEqual([]);
});

test("a vote to pause stands while its voter waits in the menu, and lapses once they play on", async () => {
  const { rooms, tab, other } = await play(hostRoom("mode=versus"));
  await rooms.press(tab, "Escape");
  await rooms.click(tab, /^Pause for all/);
  await rooms.run(2000);
  await rooms.click(tab, "Resume");
  await rooms.run(9000);
  expect(other.view.pauseVotes).toEqual([1]);
  await rooms.run(2000);
  expect([screenOf(tab), other.view.pauseVotes]).toEqual(["play", []]);
});

test("a pause still names someone who has left since", async () => {
  const { rooms, tab, other } = await play(joinRoom());
  other.send("votePause", true);
  await rooms.settle();
  await rooms.press(tab, "KeyP");
  other.client.leave();
  await rooms.until(() => tab.snapshot().online.people === 1);
  expect(tab.text("Paused by Ann and you.")).toHaveCount(1);
});

test("the pause key joins a vote, and a pause for all says who made it and ends with Get ready", async () => {
  const { rooms, tab, other } = await play(joinRoom());
  other.send("votePause", true);
  await rooms.settle();
  expect(tab.text("Vote to pause, 1 of 2: Ann")).toHaveCount(1);
  await rooms.press(tab, "KeyP");
  expect(screenOf(tab)).toBe("paused");
  expect(tab.text("Paused by Ann and you. Any player can resume.")).toHaveCount(1);
  const tick = tickOf(other);
  await rooms.run(1000);
  expect(tickOf(other)).toBe(tick);
  await rooms.click(tab, "Resume");
  expect(tab.role("heading", "Get ready")).toHaveCount(1);
  await rooms.reach(tab, "play");

  await tab.press("KeyP");
  await rooms.click(tab, /^Pause for all/);
  expect(tab.button(/^Take vote back/)).toContainText("1 of 2");
  other.send("votePause", true);
  await rooms.run(250);
  other.send("votePause", true);
  await rooms.reach(tab, "play");
});

test("a lost connection shows, and its return closes no page and plays no curtain", async () => {
  const { rooms, tab, other } = await play(joinRoom());
  tab.line.isDown = true;
  tab.line.close();
  await rooms.settle();
  expect(tab.text("Reconnecting…")).toHaveCount(1);
  await tab.press("KeyP");
  await tab.click("Settings");
  tab.line.isDown = false;
  await rooms.run(2000);
  expect(screenOf(tab)).toBe("settings");
  expect(tab.role("alert")).toHaveText("");
  expect(tab.snapshot().online.confirmed.at(-1)).toEqual(other.match.hashes.at(-1));
  for (const name of ["Back", "Resume"]) await tab.click(name);
  expect(screenOf(tab)).toBe("play");
  expect(tab.text("Reconnecting…")).toHaveCount(0);
  expect(soundsOf(tab, "start")).toBe(1);
});

test("a result waits for the others' votes, with a countdown", async () => {
  const { rooms, tab } = await lose(await play(joinRoom()));
  expect(screenOf(tab)).toBe("gameOver");
  await rooms.click(tab, "Retry");
  expect(tab.css(".next-bar")).toContainText("Waiting for Ann");
  await rooms.run(VOTE_MS / 2 + 250);
  expect(tab.css(".next-bar").role("timer")).toHaveText("4 s");
  await rooms.reach(tab, "curtain");
  expect(soundsOf(tab, "start")).toBe(2);
});

test("Esc asks before it gives up the player's place", async () => {
  const { rooms, tab, other } = await joinRoom();
  await tab.press("Escape", "Enter");
  expect(screenOf(tab)).toBe("lobby");
  await tab.press("Escape");
  await rooms.click(tab, "Leave");
  expect(screenOf(tab)).toBe("menu");
  expect(other.view.members).toHaveLength(1);
});

test("the host confirms going back to the lobby, which closes the others' Room page", async () => {
  const { rooms, tab, other } = await play(hostRoom());
  const guest = await rooms.openTab(`room=${rooms.code}`);
  await guest.press("KeyP");
  expect(guest.button("Back to lobby")).toHaveCount(0);
  await guest.click("Room");
  await tab.press("KeyP");
  await rooms.click(tab, "Back to lobby");
  expect(other.match).toBeDefined();
  await rooms.click(tab, "Back to lobby");
  expect([tab, guest].map(screenOf)).toEqual(["lobby", "lobby"]);
  expect(guest.role("alert")).toHaveText("");
});

test("what the room will not do gets a notice", async () => {
  const { rooms, tab, other } = await hostRoom();
  await rooms.click(tab, "Start");
  rooms.room.game.run.match.log.position = Infinity;
  await rooms.reach(tab, "lobby");
  expect(other.denials).toEqual(["tooLong"]);
  expect(tab.role("alert")).toContainText("as long as a replay can be");
});

test("after a crash the bot drives, and Reload comes back to the room", async () => {
  const { rooms, tab, other } = await play(joinRoom({ allowErrors: true }));
  await tab.act(() => reportError(new Error("unexpected")));
  await rooms.until(() => other.view.standIns.length === 1);
  await rooms.click(tab, "Reload");
  expect(tab.snapshot()).toMatchObject({ screen: "play", online: { seat: 1, people: 2 } });
});

test("a pad alone can vote on a result, and reach the room's buttons under it", async () => {
  const { rooms, tab, other } = await lose(await play(joinRoom()));
  await tab.pads.set(0, {});
  await tab.untilEnabled("Retry");
  await tab.pads.tap("A");
  await rooms.settle();
  expect(other.view.nextVotes).toHaveLength(1);
  await tab.pads.steerTo(tab.button("Room"), "right");
  await tab.pads.tap("A");
  expect(screenOf(tab)).toBe("room");
});

test("someone who is outvoted while firing does not vote to resume by it", async () => {
  const { rooms, tab, other } = await joinRoom();
  const third = await rooms.addPlayer();
  await play({ rooms, tab, other });
  for (const player of [other, third]) player.send("votePause", true);
  await rooms.settle();
  await rooms.press(tab, "Space");
  expect(tab.text("It takes 2 players to resume.")).toHaveCount(1);
  await rooms.run(1000);
  await rooms.press(tab, "Space");
  expect(tab.text("Ready: you (1 of 2)")).toHaveCount(1);
});
