import { expect, test } from "vitest";
import { Rooms } from "../harness/rooms.ts";

/** A tab that has made a room, with a machine in it for each name. */
async function hostWith(names = [], query = "", options = {}) {
  const rooms = new Rooms();
  const tab = await rooms.openTab(`${query || "?"}room=new`, options);
  await rooms.until(() => tab.button("Start").all().length > 0);
  const friends = [];
  for (const name of names) friends.push(await rooms.addPlayer({ name }));
  return { rooms, tab, friends };
}

async function guestOf(name) {
  const rooms = new Rooms();
  const host = rooms.server.addPlayer({ name });
  const tab = await rooms.openTab(`room=${rooms.code}`);
  await rooms.reach(tab, "lobby");
  await rooms.until(() => host.client.isHost);
  return { rooms, tab, host };
}

const seat = (tab, number) => tab.css(".seat").at(number - 1);

async function clickIn(rooms, box, name) {
  await box.button(name).click();
  await rooms.settle();
}

test("the host gets a link, its code and Start, and is told that a loopback link stays on this computer", async () => {
  const { rooms, tab } = await hostWith();
  expect(tab.button("Start")).toBeFocused();
  expect(tab.css(".code")).toContainText(`${rooms.code.slice(0, 4)} ${rooms.code.slice(4)}`);
  expect(tab.shownText()).toContain("only on this computer. To share it, start the server with --host.");
  expect(tab.button("Share")).toHaveCount(0);
  await tab.click("Copy link");
  expect(tab.clipboard).toBe(`${tab.window.location.origin}/?room=${rooms.code}`);
  expect(tab.shownText()).toContain("The link is copied.");

  await rooms.click(tab, "Leave");
  await tab.click("Play online");
  await rooms.reach(tab, "lobby");
  expect(tab.button("Start")).toBeFocused();
});

test("on a plain address in the local network the link is still copied, shared, or else selected", async () => {
  const [copied, shared] = [[], []];
  let isAllowed = true;
  const prepare = ({ navigator, document }) => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    navigator.share = async ({ url }) => shared.push(url);
    document.execCommand = () => isAllowed && copied.push(document.activeElement.value) > 0;
  };
  const { rooms, tab } = await hostWith([], "http://192.168.1.20:8080/?", { prepare });
  const link = `http://192.168.1.20:8080/?room=${rooms.code}`;
  expect(tab.shownText()).not.toContain("only on this computer");
  await tab.click("Share");
  await tab.click("Copy link");
  expect({ copied, shared }).toEqual({ copied: [link], shared: [link] });
  expect(tab.button("Copy link")).toBeFocused();
  isAllowed = false;
  await tab.click("Copy link");
  expect(tab.shownText()).toContain("The browser would not copy.");
  expect(tab.role("textbox", "Room link")).toBeFocused();
});

test("a typed code leads to the other room, and a bad one says what a code is", async () => {
  const { rooms, tab } = await hostWith();
  const own = rooms.code;
  const other = await rooms.addPlayer({ code: undefined, name: "Ann" });
  await tab.click("Have a code?");
  await tab.type("hello");
  await tab.press("Enter");
  expect(tab.shownText()).toContain("A code has 8 letters and digits");
  await tab.css("form input").fill(`https://example.com/?room=${own}`);
  await tab.click("Join");
  expect(tab.shownText()).toContain("You are already here.");
  await tab.css("form input").fill(other.client.connection.code.toLowerCase().replace(/..../, "$& "));
  await rooms.click(tab, "Join");
  await rooms.until(() => tab.shownText().includes("Waiting for Ann to start"));
});

test("a guest has none of the host's buttons, sees the choices change, and can start once the host has left", async () => {
  const { rooms, tab, host } = await guestOf("<b>Ann</b>");
  expect(seat(tab, 1)).toContainText("<b>Ann</b>");
  expect(seat(tab, 1)).toContainText("Host");
  expect(seat(tab, 2)).toContainText("You");
  expect(tab.button(/Start|Swap|Remove|Add a bot|Lock room/)).toHaveCount(0);
  host.send("choose", { game: "defence", settings: { stage: 2, endless: false } });
  await rooms.until(() => tab.css(".defence-choices").all().length > 0);
  expect(tab.css(".game-choices")).toContainText("Tower defence");

  host.client.leave();
  await rooms.settle();
  expect(tab.role("log")).toHaveText("<b>Ann</b> left. You are now the host.");
  expect(tab.button("Start")).toHaveCount(1);
});

test("arrivals are heard, and a card shows who is away or cut off", async () => {
  const { rooms, tab, friends } = await hostWith(["Ann", "Bo"]);
  expect(tab.role("log")).toHaveText("Bo joined.");
  expect(tab.speaker.played.filter((name) => name === "build")).toHaveLength(2);
  friends[0].isHidden = true;
  friends[1].line.isDown = true;
  friends[1].line.close();
  await rooms.run(3500);
  expect(seat(tab, 1)).toContainText(/\d+ ms/);
  expect(seat(tab, 2)).toContainText("Away");
  expect(seat(tab, 3)).toContainText("Disconnected");
});

test("two friends team up against bots in one press, and a swap takes one on each card", async () => {
  const { rooms, tab } = await hostWith([], "?mode=versus&");
  expect(seat(tab, 2)).toContainText("A bot plays if nobody comes.");
  const ann = await rooms.addPlayer({ name: "Ann" });
  await tab.button("Team up against bots").focus();
  await tab.press("Enter", "Enter");
  await rooms.settle();
  expect(ann.view.seats).toEqual([1, "bot", 2, "bot"]);
  await clickIn(rooms, seat(tab, 2), "Remove");
  expect(ann.view.seats).toEqual([1, "bot", 2]);
  await seat(tab, 1).button("Swap").click();
  await clickIn(rooms, seat(tab, 4), "Move here");
  expect(ann.view.seats).toEqual(["bot", "bot", 2, 1]);

  await seat(tab, 3).button("Swap").click();
  await tab.press("Escape");
  expect(tab.button("Move here")).toHaveCount(0);
  expect(tab.snapshot().screen).toBe("lobby");
});

test("a pad alone adds a bot, removes someone after a question, locks the room and starts", async () => {
  const { rooms, tab, friends } = await hostWith(["Ann"]);
  const pressOn = async (control) => {
    await tab.pads.steerTo(control, "down");
    await tab.pads.tap("A");
    await rooms.settle();
  };
  await pressOn(tab.button("Lock room"));
  await pressOn(tab.button("Add a bot"));
  expect(friends[0].view).toMatchObject({ seats: [1, 2, "bot"], isLocked: true });
  await pressOn(seat(tab, 2).button("Remove"));
  expect(friends[0].ending).toBeUndefined();
  await tab.wait(400);
  await pressOn(tab.button("Remove?"));
  expect(friends[0].ending).toBe("removed");
  expect(tab.css(".lobby button:focus")).toHaveCount(1);
  await pressOn(tab.button("Start"));
  await rooms.reach(tab, "curtain");
});

test("a machine takes two seats or none, and is told each player's keys", async () => {
  const { rooms, tab, friends } = await hostWith(["Ann"]);
  await rooms.click(tab, "Second player on this machine");
  expect(friends[0].view.seats).toEqual([1, 2, 1]);
  expect(tab.css(".own-place p")).toHaveText([
    "Seat 1 WASDSpace or Gamepad 1",
    "Seat 3 ↑←↓→Enter or Gamepad 2",
  ]);
  await rooms.click(tab, "Just watch");
  expect(friends[0].view.seats).toEqual([2]);
  expect(tab.role("list", "Watching")).toContainText("Guest 1");
});

test("typing sets off no shortcut, a flood of changes throws nobody out, and Start plays the last of them", async () => {
  const { rooms, tab, friends } = await hostWith(["Ann"]);
  const { muted } = tab.speaker.levels;
  await tab.role("textbox", "Your name").focus();
  await tab.type("Mad pvc");
  await rooms.run(250);
  expect(friends[0].view.members[0].name).toBe("Mad pvc");
  expect(tab.speaker.levels.muted).toBe(muted);

  // Sent one by one, these would be over the budget. The first leads to Arcade, and the last to Frontline.
  await tab.button(/^Rules/).focus();
  for (let turn = 0; turn < 77; turn++) await tab.act(() => document.activeElement.click());
  await rooms.click(tab, "Start");
  await rooms.reach(tab, "curtain");
  expect(friends[0].client.choice.value.settings.rules).toBe("frontline");
});

test("over a match the page keeps the link, the people and the lock, and a seat goes at the next stage", async () => {
  const { rooms, tab, friends } = await hostWith(["Ann"]);
  await rooms.click(tab, "Start");
  await rooms.reach(tab, "play");
  await tab.press("Escape");
  await tab.click("Room");
  expect(tab.button(/Start|Swap|Add a bot|Leave/)).toHaveCount(0);
  expect(tab.button(/Copy link|Lock room|Remove/)).toHaveCount(3);
  expect(tab.button("Back")).toBeFocused();
  await rooms.click(tab, "Just watch");
  expect(tab.shownText()).toContain("You give up the seat when this stage ends.");
  expect(friends[0].view.seats).toEqual([1, 2]);
  await tab.click("Back");
  expect(tab.css(".lobby")).toHaveCount(0);
});
