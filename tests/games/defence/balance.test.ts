import { describe, expect, test } from "vitest";
import { MAPS as ALL_MAPS } from "../../../src/games/defence/maps/campaign.ts";
import { defenceSetup } from "../../../src/games/defence/setup.ts";
import { BASIC_ENEMY_KINDS, RULES, TOWER_KINDS } from "../../../src/games/defence/sim/rules.ts";
import { planner, playOut, SENSIBLE } from "./bots.ts";
import { distanceTo } from "./scenario.ts";

const MAPS = ALL_MAPS.slice(0, 8);
const NUMBERS = MAPS.map((_, index) => index + 1);
const play = (stage, bot, endless) => playOut(defenceSetup({ stage, seed: 1, endless }), bot).state;

describe.each(NUMBERS)("map %i", (stage) => {
  test("is lost with no towers", () => expect(play(stage, planner([])).outcome).toBe("lost"));

  test("is won by a sensible plan", () => expect(play(stage, planner(SENSIBLE)).outcome).toBe("won"));

  test(`is ${stage < 4 ? "won" : "lost"} with Legends that are never upgraded`, () => {
    expect(play(stage, planner(["legend"], { upgrades: false })).outcome).toBe(stage < 4 ? "won" : "lost");
  });

  test(`is ${stage < 5 ? "won" : "lost"} with upgraded Legends alone`, () => {
    expect(play(stage, planner(["legend"])).outcome).toBe(stage < 5 ? "won" : "lost");
  });

  test("has its slots clear of its roads", () => {
    const { routes, slots, waves } = MAPS[stage - 1];
    const driven = new Set(
      waves
        .flat()
        .filter(({ kind }) => !RULES.enemies[kind].flies)
        .map(({ route }) => route),
    );
    for (const route of driven)
      for (const [x, y] of slots) expect(distanceTo(routes[route - 1], x, y)).toBeGreaterThan(105);
  });
});

test("one winning plan has every tower", () => {
  const { outcome, towers } = play(6, planner(SENSIBLE));
  expect([outcome, new Set(towers.map(({ kind }) => kind))]).toEqual(["won", new Set(TOWER_KINDS)]);
});

test("endless play outlasts the map, and ends", () => {
  expect(play(2, planner(SENSIBLE), true)).toMatchObject({
    outcome: "lost",
    wavesHeld: expect.toSatisfy((waves) => waves > 10),
  });
});

test("the campaign has eight maps, every enemy and some forks, and its maps wait for the player", () => {
  expect(MAPS.map(({ waves }) => waves.length)).toEqual([6, 10, 12, 14, 16, 20, 24, 30]);
  expect(new Set(MAPS.flatMap(({ waves }) => waves.flat().map(({ kind }) => kind)))).toEqual(
    new Set(BASIC_ENEMY_KINDS),
  );
  expect(MAPS.filter(({ routes }) => routes.length === 2)).toHaveLength(4);
  expect(MAPS.filter(({ start }) => start !== undefined)).toEqual([MAPS[0]]);
});
