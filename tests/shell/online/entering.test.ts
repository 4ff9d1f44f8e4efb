import { expect, test } from "vitest";
import { Refusal, ENDINGS } from "../../../src/engine/net/refusal.ts";
import { online as english } from "../../../src/shell/online/words/en.ts";
import { Rooms } from "../harness/rooms.ts";
import { denyStorage, stored } from "../harness/storage.ts";
import { hostRoom, joinRoom, play, screenOf } from "./visits.ts";

const seatOf = (tab) => tab.snapshot().online.seat;

test("Play online makes a room, whose link is the address until the player leaves", async () => {
  const rooms = new Rooms();
  const tab = await rooms.openTab("camera=tilted");
  expect(tab.snapshot().online).toBeNull();
  await rooms.click(tab, "Play online");
  expect(tab.window.location.search).toBe(`?room=${rooms.code}`);
  expect(tab.snapshot()).toMatchObject({ screen: "lobby", match: null });
  expect(tab.snapshot().online).toEqual({
    room: rooms.code,
    seat: 0,
    people: 1,
    pingMs: expect.any(Number),
    confirmed: [],
  });

  await rooms.click(tab, "Leave");
  expect(tab.snapshot()).toMatchObject({ screen: "menu", online: null });
  expect(tab.window.location.search).toBe("?camera=tilted");
  expect(rooms.server.rooms.size).toBe(0);
});

test("a new room has the address's setup, and a seat for each person", async () => {
  const { rooms, tab, other } = await hostRoom("game=tanks&rules=arcade&stage=3&players=4");
  expect(screenOf(tab)).toBe("lobby");
  expect(other.client.choice.value.settings).toMatchObject({ rules: "arcade", stage: 3 });
  await rooms.click(tab, "Start");
  expect(screenOf(tab)).toBe("curtain");
  await rooms.until(() => other.match.hashes.length === 2);
  expect(tab.snapshot()).toMatchObject({
    screen: "play",
    match: { stage: 3 },
    online: { people: 2, confirmed: other.match.hashes },
  });
  expect(tab.match().players).toHaveLength(2);
});

test("a second tab is a second player, and a reload or a reopened tab gets its seat back", async () => {
  const rooms = new Rooms();
  const first = await rooms.openTab("room=new");
  const second = await rooms.openTab(`room=${rooms.code.toLowerCase()}`);
  await second.role("textbox", "Your name").fill("Bo");
  await rooms.press(second, "Enter");
  await rooms.click(first, "Start");
  await rooms.reach(second, "play");
  // The server has not heard that the old connection is gone.
  second.line.cut();
  await rooms.reload(second);
  expect(second.snapshot()).toMatchObject({ screen: "play", online: { seat: 1, people: 2 } });

  await rooms.close(second);
  const reopened = await rooms.openTab(`room=${rooms.code}`);
  expect([first, reopened].map(seatOf)).toEqual([0, 1]);
  const late = await rooms.openTab(`room=${rooms.code}`);
  expect(late.snapshot()).toMatchObject({ screen: "play", online: { seat: null, people: 3 } });
  expect(late.shownText()).toContain("Bo");
});

test("a copied tab takes the place, and the first can join as a second player", async () => {
  const rooms = new Rooms();
  const first = await rooms.openTab("room=new");
  const session = { ...first.window.sessionStorage };
  const prepare = ({ sessionStorage }) => Object.assign(sessionStorage, session);
  const copy = await rooms.openTab(`room=${rooms.code}`, { prepare });
  await rooms.click(first, "Second player");
  expect([copy, first].map(seatOf)).toEqual([0, 1]);
});

test("tokens are few and stay out of the data file, and a room works without storage", async () => {
  const { rooms, tab } = await joinRoom();
  const old = Array.from({ length: 30 }, (_, index) => ({ code: "BCDFGHJK", token: `token-${index}` }));
  localStorage.setItem("brick-and-steel.room-tokens", JSON.stringify(old));
  await rooms.reload(tab);
  expect(
    Object.values(stored())
      .join()
      .match(/token-/g),
  ).toHaveLength(8);
  for (const name of ["Leave", "Settings"]) await tab.click(name);
  expect(String((await tab.save("Export")).bytes)).not.toContain("token-");

  denyStorage("localStorage");
  expect(screenOf(await rooms.openTab("room=new"))).toBe("lobby");
});

test("a bad code gets a notice and the menu", async () => {
  const tab = await new Rooms().openTab("room=<b>");
  expect(screenOf(tab)).toBe("menu");
  expect(tab.role("alert")).toContainText("not a room's code");
});

test("every refusal has a page that says what to do, and Back leads to the menu", async () => {
  let ending;
  const rooms = new Rooms();
  const tab = await rooms.openTab("", { connect: () => Promise.reject(new Refusal(ending)) });
  for (ending of ENDINGS) {
    await rooms.click(tab, "Play online");
    expect(tab.shownText()).toContain(english.endings[ending][1]);
    expect(tab.css(".primary")).toBeFocused();
    await tab.press("Escape");
    expect(tab.snapshot()).toMatchObject({ screen: "menu", online: null });
  }
});

test("a locked room can be tried again", async () => {
  const { rooms, tab, other } = await joinRoom();
  await rooms.click(tab, "Leave");
  other.send("lock", true);
  await rooms.settle();
  await tab.open(`room=${rooms.code}&lang=zh`);
  await rooms.settle();
  expect(tab.role("heading", "房间已锁定")).toHaveCount(1);
  other.send("lock", false);
  await rooms.settle();
  await rooms.click(tab, "再试一次");
  expect(screenOf(tab)).toBe("lobby");
});

test("for another version, Reload first drops the stored one, and comes back to the room", async () => {
  const { rooms, tab } = await joinRoom({ version: "older" });
  const oldWindow = tab.window;
  let isStored = true;
  const registration = { unregister: async () => (isStored = false) };
  oldWindow.navigator.serviceWorker = { getRegistration: async () => registration };
  await tab.click("Reload");
  expect(isStored).toBe(false);
  expect(tab.window === oldWindow).toBe(false);
  expect(tab.window.location.search).toBe(`?room=${rooms.code}`);
});

test("the browser's Back opens the menu, and then leaves the room", async () => {
  const { rooms, tab, other } = await play(joinRoom());
  await tab.back();
  expect(screenOf(tab)).toBe("paused");
  await tab.back();
  await rooms.settle();
  expect(screenOf(tab)).toBe("menu");
  expect(tab.window.location.search).toBe("");
  expect(other.view.members).toHaveLength(1);
});
