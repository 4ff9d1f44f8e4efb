import { expect, test } from "vitest";
import { recordKeyOf } from "../../../src/games/defence/campaign/records.ts";
import { MAPS } from "../../../src/games/defence/maps/campaign.ts";
import { defenceSetup } from "../../../src/games/defence/setup.ts";
import { campaign as english } from "../../../src/games/defence/words/en/campaign.ts";
import { campaign as chinese } from "../../../src/games/defence/words/zh/campaign.ts";
import { PLAIN } from "./scenario.ts";

const keyOf = (options) => recordKeyOf(defenceSetup({ seed: 1, ...options }));
const ownKey = (changes, difficulty) => keyOf({ stage: { ...PLAIN, ...changes }, difficulty });

test("a built-in map on Normal keeps its released key", () => {
  expect(
    [{}, { difficulty: "easy" }, { challenge: true }, { difficulty: "hard", challenge: true }].map(
      (options) => keyOf({ stage: 3, ...options }),
    ),
  ).toEqual(["3", "3 easy", "3 challenge", "3 hard challenge"]);
});

test("an own map keeps its key under a new name and scenery", () => {
  const looks = {
    name: "Moat",
    theme: "snow",
    lakes: [[900, 900, 200, 100]],
    landmarks: [{ kind: "mill", at: [300, 900] }],
    night: false,
  };
  expect(ownKey(looks)).toBe(ownKey({}));
  // Keys are stored, so another hash would lose everyone's records.
  expect(ownKey({})).toBe("own-d7d107e6aee20a6e");
});

test("whatever changes play gives an own map another key", () => {
  // prettier-ignore
  const changes = [
    {}, { money: 1 }, { lives: 1 }, { bounty: 0 }, { growth: 1 }, { start: undefined }, { break: 1 }, { night: true },
    { routes: [[[0, 500], [1800, 500]]] }, { slots: PLAIN.slots.slice(1) }, { features: [{ kind: "hill", at: PLAIN.slots[0] }] },
    ...[{ kind: "mite" }, { count: 2 }, { at: 1 }, { gap: 2 }].map((group) => ({ waves: [[{ kind: "truck", ...group }]] })),
  ];
  const keys = [...changes.map((each) => ownKey(each)), ownKey({}, "easy"), ownKey({}, "hard")];
  expect(new Set(keys).size).toBe(keys.length);
});

test("a start from a later wave has no key", () => {
  expect(recordKeyOf({ ...defenceSetup({ stage: 2, seed: 1 }), firstWave: 3 })).toBeUndefined();
});

test("each built-in map has its idea in both languages", () => {
  expect([english.ideas.length, chinese.ideas.length]).toEqual([MAPS.length, MAPS.length]);
});
