import { describe, expect, test } from "vitest";
import { Allowance } from "../../../../src/engine/net/allowance.ts";
import { CALL_RATE } from "../../../../src/engine/net/limits.ts";
import { MessageBudget } from "../../../../src/server/rooms/message-budget.ts";
import { seatsForNextMatch } from "../../../../src/server/rooms/seats.ts";
import { placeLabel } from "../../../../src/shell/online/signals/place-label.ts";
import { prospectOf } from "../../../../src/shell/online/signals/presence.ts";
import { RoomNews } from "../../../../src/shell/online/signals/room-news.ts";

const member = (id, changes) => ({
  id,
  name: "",
  wantsSeats: 1,
  isConnected: true,
  isAway: false,
  ...changes,
});
const viewOf = (changes) => ({
  members: [member(1), member(2)],
  host: 1,
  seats: [1, 2],
  standIns: [],
  ...changes,
});

test("a minute of mashing makes 53 calls, which the server allows beside two players' inputs", () => {
  const allowance = new Allowance(CALL_RATE, 0);
  const budget = new MessageBudget(0);
  let calls = 0;
  for (let ms = 0; ms < 60_000; ms += 16) {
    expect(budget.spend("input", ms) && budget.spend("input", ms)).toBe(true);
    if (!allowance.spend(1, ms)) continue;
    calls++;
    expect(budget.spend("call", ms)).toBe(true);
  }
  expect(calls).toBe(53);
});

describe("the news", () => {
  /** What member 1 is told at each of these views. */
  const told = (...steps) => {
    const news = new RoomNews(1, viewOf());
    return steps.map(({ isPlayed = true, hasBots = true, ...changes }) =>
      news
        .take(viewOf(changes), { isPlayed, hasBots })
        .map(({ kind, member }) => `${kind} ${member}`)
        .join(),
    );
  };
  const second = (changes) => ({ members: [member(1), member(2, changes)] });

  test("follows a player who drops out and comes back", () => {
    const offline = second({ isConnected: false });
    expect(told(offline, { ...offline, standIns: [1] }, { standIns: [1] }, {}, {})).toEqual([
      "offline 2",
      "driven 2",
      "",
      "present 2",
      "",
    ]);
  });

  test("does not take a pause for the return of someone whom the bot drives for", () => {
    expect(told({ standIns: [1] }, { isPlayed: false }, { standIns: [1] })).toEqual(["driven 2", "", ""]);
  });

  test("says that a spectator joins and leaves, but not that they look away", () => {
    const third = (changes) => ({ members: [member(1), member(2), member(3, changes)] });
    expect(told(third(), third({ isAway: true }), third(), {})).toEqual(["joined 3", "", "", "left 3"]);
  });

  test("says that the bot takes over only in a game that has one", () => {
    const alone = { members: [member(1)], seats: [1, "bot"] };
    expect([told(alone), told({ ...alone, hasBots: false })]).toEqual([["leftToBot 2"], ["left 2"]]);
  });

  test("names a new host, and says nothing of one's own absence", () => {
    expect(told({ host: 2, standIns: [0] }, {})).toEqual(["host 2", "ownHost 1"]);
  });
});

test("a spectator is promised a seat exactly when the server will give one", () => {
  const seen = new Set();
  for (const seats of [[1], [1, 2], [1, 1, 2], [1, "bot", 2, "bot"], [1, 1, 2, 2]]) {
    for (const wants of [
      [0, 1],
      [1, 1],
      [2, 1],
      [2, 2],
    ]) {
      const members = [1, 2, 3, 4].map((id) =>
        member(id, { wantsSeats: wants[id - 3] ?? seats.filter((holder) => holder === id).length }),
      );
      const prospect = prospectOf(viewOf({ members, seats }), 4);
      expect(prospect, `${seats}; ${wants}`).toBe(
        seatsForNextMatch(seats, members).includes(4) ? "next" : "full",
      );
      seen.add(prospect);
    }
  }
  expect(seen.size).toBe(2);
});

describe("a label", () => {
  const size = { width: 60, height: 20 };
  const place = (x, y, others = []) =>
    placeLabel({ x, y }, size, { area: { width: 300, height: 300 }, reach: 10, others });

  test("stands over its tank, or under one at the top, and keeps inside the field", () => {
    expect(place(150, 150)).toMatchObject({ x: 120, y: 120, isBelow: false });
    expect(place(5, 15)).toMatchObject({ x: 0, y: 25, isBelow: true });
    expect(place(295, 290)).toMatchObject({ x: 240, y: 260 });
  });

  test.each([
    [280, [250, 228, 206, 184]],
    [50, [20, 60, 82, 104]],
  ])("keeps clear of those of three other tanks at the height of %i", (y, tops) => {
    const labels = [];
    for (const x of [140, 150, 160, 170]) labels.push(place(x, y, labels));
    expect(labels.map((label) => label.y)).toEqual(tops);
  });
});
