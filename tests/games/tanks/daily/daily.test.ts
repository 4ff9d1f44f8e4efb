import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { dayPlan } from "../../../../src/games/tanks/daily/day-plan.ts";
import { labelOfResult, resultOf } from "../../../../src/games/tanks/daily/day-result.ts";
import { tankRecording } from "../../../../src/games/tanks/recording.ts";
import { tankSetup } from "../../../../src/games/tanks/setup.ts";
import { isThreat, THREAT_KINDS } from "../../../../src/games/tanks/sim/kinds.ts";
import { RULE_SETS } from "../../../../src/games/tanks/sim/rules.ts";
import { createMatch, dailySetup, formatStage } from "../../../../src/sim.ts";

const YEAR = Array.from({ length: 365 }, (_, index) =>
  new Date(Date.UTC(2027, 0, 1 + index)).toISOString().slice(0, 10),
);

/** Of all that a day is: its stage, its seed, and its enemies for each number of seats. */
function hashOfDays(...days) {
  const hash = createHash("sha256");
  for (const day of days) {
    const { stage, seed } = dailySetup(day);
    hash.update(JSON.stringify([formatStage(stage), seed, [1, 2, 3, 4].map((seats) => dayPlan(day, seats))]));
  }
  return hash.digest("hex").slice(0, 12);
}

// People have shared these days and hold records for them. If this fails, take back the change, not the hashes.
test("a day never changes", () => {
  const days = ["1969-12-31", "2027-01-01", "2027-01-31", "2028-02-29", "9999-12-31"];
  expect(days.map((day) => `${day} ${dailySetup(day).stage.name} ${hashOfDays(day)}`)).toMatchInlineSnapshot(`
    [
      "1969-12-31 Mirage Wheel c712c9ccd970",
      "2027-01-01 Blossom Avenues 01109fe0ba39",
      "2027-01-31 Salty Lines 7f494f2b0911",
      "2028-02-29 Molten Square 0fae9ec6faf3",
      "9999-12-31 Royal Ruins 8618663226b0",
    ]
  `);
  expect(hashOfDays(...YEAR)).toMatchInlineSnapshot(`"afbd28f92fbc"`);
});

test("no stage comes twice in a year", () => {
  expect(new Set(YEAR.map((day) => dailySetup(day).stage.cells.join(""))).size).toBe(YEAR.length);
});

test("a day has one or two threats and no boss, and a month has them all", () => {
  const plans = YEAR.slice(0, 31).map((day) => dayPlan(day, 1));
  const threats = plans.map(({ roster }) => [...new Set(roster.filter(isThreat))]);
  expect(new Set(threats.map(({ length }) => length))).toEqual(new Set([1, 2]));
  expect(new Set(threats.flat())).toEqual(new Set(THREAT_KINDS));
  expect(plans.filter(({ boss }) => boss)).toEqual([]);
});

test("it is played under Frontline on Normal, with the day's own enemies, and a replay can hold it", () => {
  const setup = tankSetup({ ...dailySetup("2027-01-31"), rules: "arcade", difficulty: "easy", players: 4 });
  expect(setup).toMatchObject({ day: "2027-01-31", rules: RULE_SETS.frontline.normal });
  expect(setup.plan).toEqual(dayPlan("2027-01-31", 4));
  expect(tankRecording.readSetup(setup)).toEqual(setup);
  expect(() => tankRecording.readSetup({ ...setup, day: "2027-02-30" })).toThrow();
});

test("everyone's match of a day is the same, and the next day's is another", () => {
  const [mine, yours, next] = ["2027-01-31", "2027-01-31", "2027-02-01"].map((day) => {
    const match = createMatch(dailySetup(day));
    for (let tick = 0; tick < 300; tick++) match.step([{ move: "up", fire: true }]);
    return match.hash();
  });
  expect(yours).toBe(mine);
  expect(next).not.toBe(mine);
});

test.each([
  "2027-02-29",
  "2027-13-01",
  "2027-04-31",
  "2027-1-31",
  "31/01/2027",
  "2027-01-31T00:00",
  "",
  undefined,
  20270131,
])("%j is refused, with the form that would do", (day) =>
  expect(() => dailySetup(day)).toThrow(/^The day must be a real date written as YYYY-MM-DD, not /),
);

test("a win beats any loss, a quicker win a slower, and a loss with more kills one with fewer", () => {
  const ended = (outcome, tick, enemiesLeft) =>
    resultOf({ outcome, tick, enemiesLeft, rules: { enemies: 24 }, ending: { ticks: 120 } });
  const rising = [
    ended("lost", 900, 24),
    ended("lost", 300, 1),
    ended("won", 216_120, 0),
    ended("won", 6240, 0),
  ];
  expect(rising.toSorted((one, other) => one - other)).toEqual(rising);
  expect(rising.map(labelOfResult)).toEqual([
    "0 destroyed",
    "23 destroyed",
    "cleared in 1:00:00",
    "cleared in 1:42",
  ]);
});
