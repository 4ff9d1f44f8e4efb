import { expect, test } from "vitest";
import { readAddress } from "../../src/app/address.ts";

test("reads every value, in any letter case", () => {
  expect(
    readAddress(
      "?game=Tanks&stage=2&difficulty=HARD&camera=tilted&quality=low&seed=-7&rules=arcade&players=2&lang=ZH",
    ),
  ).toEqual({
    game: "tanks",
    stage: 2,
    seed: -7,
    settings: {
      difficulty: "hard",
      camera: "tilted",
      quality: "low",
      rules: "arcade",
      crew: "two",
      language: "zh",
    },
    notices: [],
  });
});

test("a stage is a map in the tower defence", () => {
  expect(readAddress("?game=defence&stage=8")).toMatchObject({ stage: 8, notices: [] });
  expect(readAddress("?game=defence&stage=9").notices[0]()).toContain("1 to 8");
});

test.each([
  "stage=0",
  "stage=1.5",
  "stage=",
  "seed=1e3",
  "seed=99999999999999999999",
  "camera=side",
  "players=3",
  "lang=fr",
  "game=chess",
])("%s gets a notice and no value", (query) => {
  const { notices, ...values } = readAddress(`?${query}`);
  expect(notices.map((word) => word())).toEqual([expect.stringContaining(query)]);
  expect(values).toEqual({ settings: {} });
});
