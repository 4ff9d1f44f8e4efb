import { Rooms } from "../harness/rooms.ts";

/** Holding this destroys the base within seconds. */
export const SHOOT_BASE = { move: "right", fire: true };

/** A tab that has made a room, and a machine without a page that has joined it. */
export async function hostRoom(query = "") {
  const rooms = new Rooms();
  const tab = await rooms.openTab(`room=new&${query}`);
  return { rooms, tab, other: await rooms.addPlayer({ name: "Ann" }) };
}

/** The other way round. */
export async function joinRoom(options) {
  const rooms = new Rooms();
  // The fake clock starts with the first tab.
  const tab = await rooms.openTab("", options);
  const other = await rooms.addPlayer({ name: "Ann" });
  await tab.open(`room=${rooms.code}`);
  await rooms.settle();
  return { rooms, tab, other };
}

/** Starts the match, and runs until it has a second of play. */
export async function play(visit) {
  const { rooms, tab, other } = await visit;
  if (other.client.isHost) other.send("start");
  else await tab.click("Start");
  await rooms.until(() => other.match?.log.state.tick > 70);
  return { rooms, tab, other };
}

/** For a room whose first seat is the other machine's. */
export async function lose({ rooms, tab, other }) {
  other.input = SHOOT_BASE;
  await rooms.until(() => other.match.runner.outcome === "lost");
  other.input = {};
  await rooms.run(1000);
  return { rooms, tab, other };
}

export const screenOf = (tab) => tab.snapshot().screen;
export const soundsOf = (tab, name) => tab.speaker.played.filter((each) => each === name).length;
