import { expect, test } from "vitest";
import { planOf } from "../../../../src/games/tanks/frontline/stage-plans.ts";
import { isThreat, THREAT_KINDS } from "../../../../src/games/tanks/sim/kinds.ts";
import { RULE_SETS } from "../../../../src/games/tanks/sim/rules.ts";
import { frontlineWinOf } from "../../../support/frontline-plays.ts";

const { easy, normal, hard } = RULE_SETS.frontline;
const STAGES = Array.from({ length: 35 }, (_, index) => index + 1);

test("every stage brings its world's threat and none of a later world, and each fifth has the next boss", () => {
  for (const stage of STAGES) {
    const { roster, boss } = planOf(normal, stage, 1);
    const worlds = roster.filter(isThreat).map((kind) => THREAT_KINDS.indexOf(kind) + 1);
    expect([worlds[0], Math.max(...worlds)], `stage ${stage}`).toEqual(Array(2).fill(Math.ceil(stage / 5)));
    expect(boss).toBe(stage % 5 === 0 ? stage / 5 : undefined);
  }
});

test("more seats meet more enemies, and a harder difficulty more fire", () => {
  for (const stage of STAGES) {
    const lengths = [1, 2, 3, 4].map((seats) => planOf(normal, stage, seats).roster.length);
    const fire = [easy, normal, hard].map((rules) => planOf(rules, stage, 1).pressure.firePercent);
    for (const rising of [lengths, fire]) expect(rising).toEqual([...new Set(rising)].sort((a, b) => a - b));
  }
});

test("the last stage and its boss can be won from a fresh start", () => {
  expect(frontlineWinOf(35).state).toMatchObject({ outcome: "won", bossToCome: false });
});
