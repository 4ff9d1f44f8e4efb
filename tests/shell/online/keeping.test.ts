import { expect, test } from "vitest";
import { MEADOW } from "../../support/files.ts";
import { verdictOn } from "../harness/verdict.ts";
import { hostRoom, joinRoom, lose, play, screenOf } from "./visits.ts";

async function leaveMatch(rooms, tab) {
  await tab.press("KeyP");
  await rooms.click(tab, "Leave");
}

test("someone who watches gets the replay once, through a reload, and nothing under Continue", async () => {
  const { rooms, tab, other } = await joinRoom();
  await tab.click("Just watch");
  await rooms.settle();
  await play({ rooms, tab, other });
  await rooms.reload(tab);
  await rooms.run(1000);
  expect(tab.snapshot().online.seat).toBeNull();
  await leaveMatch(rooms, tab);
  expect(tab.button(/^Continue/)).toHaveCount(0);
  await tab.click("Replays");
  expect(tab.css(".entry")).toHaveCount(1);
});

test("a clip holds only confirmed play, and stays open while the next match begins", async () => {
  const { rooms, tab, other } = await play(joinRoom());
  tab.line.stalledUntilMs = performance.now() + 1000;
  await rooms.run(750);
  const shownTick = tab.match().tick;
  await tab.press("KeyV");
  const verdict = await verdictOn((await tab.save("Save replay")).bytes);
  expect(verdict.ticks).toBeLessThan(shownTick - 30);
  expect(tab.css(".legend b")).toContainText(`${(verdict.ticks / 60).toFixed(1)} s`);

  await lose({ rooms, tab, other });
  other.send("voteNext", { match: other.match.id });
  await rooms.until(() => other.match.runner.outcome === "playing" && other.match.log.state.tick > 0);
  expect(screenOf(tab)).toBe("clip");
  expect(tab.text("A match has begun in your room.")).toHaveCount(1);
  await tab.click("Close");
  expect(tab.snapshot()).toMatchObject({ screen: "play", match: { base: "whole" } });
  expect(tab.role("alert")).toHaveText("");
});

test("a recording outlasts a resync, and its dialog opens when the room goes back to its lobby", async () => {
  const { rooms, tab, other } = await play(joinRoom());
  await tab.press("KeyR");
  await rooms.run(1000);
  tab.line.close();
  await rooms.run(1250);
  expect(tab.role("timer")).toHaveText("REC 0:02");
  other.send("toLobby");
  await rooms.reach(tab, "clip");
  expect(tab.css(".legend b")).toContainText(/2\.\d s/);
  await tab.click("Close");
  expect(screenOf(tab)).toBe("lobby");
});

test("a dropped replay opens over the room, and taking it over asks before leaving", async () => {
  const { rooms, tab, other } = await play(joinRoom());
  await tab.press("KeyV");
  const { bytes } = await tab.save("Save replay");
  await tab.drop("match.bsreplay", bytes);
  expect(screenOf(tab)).toBe("replay");
  await tab.click("Play from here");
  await tab.click("Cancel");
  await rooms.run(500);
  expect(tab.snapshot()).toMatchObject({ screen: "replay", online: { people: 2 } });
  await tab.click("Play from here");
  await rooms.click(tab, "Leave");
  expect(tab.snapshot()).toMatchObject({ screen: "ready", online: null });
  expect(other.view.members).toHaveLength(1);
});

test("a stage can be imported without leaving the lobby", async () => {
  const { tab } = await hostRoom();
  await tab.drop("meadow.txt", MEADOW);
  await tab.click("Keep");
  await tab.click("Back");
  expect(tab.snapshot()).toMatchObject({ screen: "lobby", online: { people: 2 } });
});

test("when the server is lost, the match goes on locally with a bot", async () => {
  const { rooms, tab, other } = await play(joinRoom());
  rooms.server.kill();
  await rooms.reach(tab, "roomClosed");
  await tab.click("Go on with bots");
  const { tick } = other.match.log.state;
  expect(tab.snapshot()).toMatchObject({ screen: "paused", online: null, match: { tick } });
  expect(tab.window.location.search).toBe("");
  const places = () =>
    tab
      .match()
      .tanks.filter(({ side }) => side === "player")
      .map(({ x, y }) => [x, y]);
  const [annsTank, ownTank] = places();
  await tab.click("Resume");
  await tab.ticks(90);
  expect(places()[0]).not.toEqual(annsTank);
  expect(places()[1]).toEqual(ownTank);
});

test("a match that was kept while the server did not answer leaves Continue once the room goes on", async () => {
  const { rooms, tab } = await play(joinRoom());
  tab.line.isDown = true;
  tab.line.close();
  await rooms.settle();
  await tab.open("");
  expect(tab.button(/^Continue/)).toHaveCount(1);
  tab.line.isDown = false;
  await tab.open(`room=${rooms.code}`);
  await rooms.reach(tab, "play");
  await leaveMatch(rooms, tab);
  expect(tab.button(/^Continue/)).toHaveCount(0);
});
