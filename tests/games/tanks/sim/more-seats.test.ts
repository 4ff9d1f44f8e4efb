import { describe, expect, test } from "vitest";
import { createRandom, pick } from "../../../../src/engine/core/random.ts";
import { createBot } from "../../../../src/games/tanks/bot/bot.ts";
import { enemiesOfPartners } from "../../../../src/games/tanks/bot/sharing.ts";
import { tankSetup } from "../../../../src/games/tanks/setup.ts";
import { destroy } from "../../../../src/games/tanks/sim/combat/destruction.ts";
import { create, prepareField } from "../../../../src/games/tanks/sim/create.ts";
import { Cell, GRID, PLAYER_ENTRIES } from "../../../../src/games/tanks/sim/field.ts";
import { regionAround } from "../../../../src/games/tanks/sim/more-seats.ts";
import { placeUnder } from "../../../../src/games/tanks/sim/movement/regions.ts";
import { awardBonus } from "../../../../src/games/tanks/sim/rewards/score.ts";
import { tankOf } from "../../../../src/games/tanks/sim/state.ts";
import { step } from "../../../../src/games/tanks/sim/step.ts";
import { CAMPAIGN } from "../../../../src/games/tanks/stages/campaign.ts";
import { FIRE, start } from "./scenario.ts";

const livesOf = ({ players }) => players.map(({ lives }) => lives);

/** Parked enemies, and players with these lives. Those with none have just lost their last tank. */
function withLives(lives, setup = {}) {
  const state = start({ players: lives.length, rules: { enemySpeed: 0, firePercent: 0 }, ...setup });
  state.players.forEach((player, seat) => {
    player.lives = Math.max(lives[seat], 1);
    if (lives[seat] === 0) destroy(state, tankOf(state, player), -1, []);
  });
  return state;
}

test("the later seats are never shut in, and cost a stage neither steel nor water", () => {
  const random = createRandom(4);
  const terrain = [Cell.steel, Cell.water, ...Array(5).fill(Cell.brick), ...Array(6).fill(Cell.empty)];
  const scattered = Array.from({ length: 60 }, () =>
    Array.from({ length: GRID * GRID }, () => pick(random, terrain)),
  );
  let checked = 0;
  for (const cells of [...CAMPAIGN.map((stage) => stage.cells), ...scattered]) {
    const field = prepareField(cells);
    const home = new Set(PLAYER_ENTRIES.flatMap((entry) => [...regionAround(field, entry)]));
    if (home.size < 40) continue;
    checked++;
    const state = start({ players: 4, cells });
    expect(state.players.map((player) => home.has(placeUnder(tankOf(state, player))))).toEqual(
      Array(4).fill(true),
    );
    expect(field.filter((cell, index) => cell !== state.cells[index] && cell !== Cell.brick)).toEqual([]);
  }
  expect(checked).toBeGreaterThan(CAMPAIGN.length + 10);
});

test.each([
  ["standard", [20, 20, 26, 32], [5, 5, 7, 8]],
  ["arcade", [20, 20, 26, 32], [4, 6, 7, 8]],
])("under the %s rules, one to four seats meet %j enemies, %j at once", (ruleSet, enemies, atOnce) => {
  const states = [1, 2, 3, 4].map((players) =>
    start({
      ruleSet,
      players,
      rules: { enemiesHunt: false, firePercent: 0, arrivalGapTicks: 1, arrivalTicks: 1 },
    }),
  );
  for (const state of states) for (let tick = 0; tick < 300; tick++) step(state, []);
  expect(states.map(({ enemiesLeft }) => enemiesLeft)).toEqual(enemies);
  expect(states.map(({ tanks }) => tanks.filter(({ side }) => side === "enemy").length)).toEqual(atOnce);
});

test("a longer queue keeps the stage's order of kinds, and has more carriers", () => {
  const { roster, rules } = start({ ruleSet: "arcade", players: 4 });
  expect([roster.length, [...new Set(roster)], rules.carriers]).toEqual([
    32,
    ["basic", "fast", "power", "armour"],
    [4, 11, 18, 25, 32],
  ]);
});

test.each([
  [
    [1, 2, 5, 3],
    [0, 0, 1000, 0],
  ],
  [
    [1, 5, 2, 5],
    [0, 0, 0, 0],
  ],
])("the kills %j earn the bonuses %j", (kills, bonuses) => {
  const state = start({ ruleSet: "arcade", players: 4 });
  state.players.forEach((player, seat) => (player.kills.basic = kills[seat]));
  awardBonus(state, []);
  expect(state.players.map(({ bonus }) => bonus)).toEqual(bonuses);
});

describe("borrowing a life", () => {
  test("takes one from the partner with most, and brings the tank back", () => {
    const state = withLives([2, 0, 3, 3]);
    expect(step(state, [{}, FIRE])).toContainEqual(
      expect.objectContaining({ type: "lifeBorrowed", seat: 1, from: 3 }),
    );
    for (let tick = 0; tick <= state.rules.returnTicks; tick++) step(state, [{}, FIRE]);
    expect([livesOf(state), tankOf(state, state.players[1])?.side]).toEqual([[2, 1, 3, 2], "player"]);
  });

  test.each([
    ["standard", [3, 0], [3, 0]],
    ["arcade", [3, 0], [3, 0]],
    ["frontline", [3, 0], [2, 1]],
    ["arcade", [3, 0, 1], [2, 1, 1]],
    ["standard", [1, 0, 1], [1, 0, 1]],
  ])("under the %s rules turns %j into %j", (ruleSet, before, after) => {
    const state = withLives(before, { ruleSet });
    step(state, [{}, FIRE]);
    expect(livesOf(state)).toEqual(after);
  });

  test("waits a second for a button that was already down", () => {
    const state = withLives([3, 0, 1]);
    state.players[1].fireHeld = true;
    while (state.players[1].lives === 0) step(state, [{}, FIRE]);
    expect(state.tick).toBe(60);
  });

  test.each([
    [
      [3, 0, 0, 0],
      [1, 2, 3],
      [2, 0, 1, 0],
    ],
    [
      [2, 0, 1],
      [1, 2],
      [2, 0, 1],
    ],
    [
      [1, 0, 2],
      [1, 2],
      [1, 1, 1],
    ],
    [
      [0, 0, 2],
      [1, 2],
      [0, 0, 2],
    ],
  ])("with the lives %j, the bots %j leave %j: never a person's last spare", (before, bots, after) => {
    const state = withLives(before, { bots });
    const drivers = before.map((lives, seat) =>
      lives === 0 && bots.includes(seat) ? createBot({ seat }) : () => ({}),
    );
    for (let tick = 0; tick < 110; tick++)
      step(
        state,
        drivers.map((driver) => driver(state)),
      );
    expect(livesOf(state)).toEqual(after);
  });
});

test("three bots each keep one enemy, and a pair shares none", () => {
  const leftBy = (players) => {
    const state = create(tankSetup({ stage: 1, seed: 1, players }));
    const [own, enemies] = ["player", "enemy"].map((side) =>
      state.tanks.filter((tank) => tank.side === side),
    );
    return own.map((self) => {
      const left = enemiesOfPartners(
        state,
        enemies,
        self,
        own.filter((other) => other !== self),
      );
      return enemies.flatMap(({ id }, index) => (left.includes(id) ? [] : index));
    });
  };
  expect(leftBy(3)).toEqual([[1], [2], [0]]);
  expect(leftBy(2)).toEqual([
    [0, 1, 2],
    [0, 1, 2],
  ]);
});
