import { expect, test } from "vitest";
import { readAddress } from "../../src/app/address.ts";

test("reads every value, in any letter case", () => {
  expect(
    readAddress("?game=Tanks&stage=2&difficulty=HARD&camera=tilted&quality=low&seed=-7&rules=standard"),
  ).toEqual({
    game: "tanks",
    stage: 2,
    difficulty: "hard",
    camera: "tilted",
    quality: "low",
    seed: -7,
    notices: [],
  });
});

test.each([
  "stage=0",
  "stage=1.5",
  "stage=",
  "seed=1e3",
  "seed=99999999999999999999",
  "camera=side",
  "players=3",
  "game=chess",
])("%s gets a notice and no value", (query) => {
  const { notices, ...values } = readAddress(`?${query}`);
  expect(notices).toEqual([expect.stringContaining(query)]);
  expect(values).toEqual({});
});
