import { expect, test } from "vitest";
import { swapped } from "../../../src/server/rooms/seats.ts";
import { teamUp } from "../../../src/shell/online/lobby/seat-moves.ts";

const TEAMS = ["gold", "blue", "gold", "blue"];

const after = (seats, messages) =>
  messages.reduce(
    (now, [type, payload]) => (type === "addBot" ? [...now, "bot"] : swapped(now, ...payload)),
    seats,
  );

test.each([
  [[1, 2], [1, "bot", 2, "bot"]],
  [[1, 1, "bot"], [1, "bot", 1, "bot"]],
  [["bot", 1, 2], ["bot", 1, "bot", 2]],
  [[1, "bot", "bot", 2], [1, "bot", 2, "bot"]],
  [["bot", "bot", 1, 2], [2, "bot", 1, "bot"]],
])("teaming up turns %j into %j", (seats, teamed) => {
  expect(after(seats, teamUp(seats, TEAMS))).toEqual(teamed);
}); // prettier-ignore

test("only two opponents can team up", () => {
  for (const seats of [[1], [1, "bot"], [1, "bot", 2], [1, 2, 3]]) expect(teamUp(seats, TEAMS)).toEqual([]);
  expect(teamUp([1, 2], [undefined, undefined, undefined, undefined])).toEqual([]);
});
