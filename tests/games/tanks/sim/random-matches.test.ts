// A small share of the matches that `npm run bench` plays, and proof that their checks can fail.
import { expect, test } from "vitest";
import { tankSetup } from "../../../../src/games/tanks/setup.ts";
import { tankSimulation } from "../../../../src/games/tanks/sim/simulation.ts";
import { stateFault } from "./invariants.ts";
import { KINDS, playRandomMatch } from "./random-matches.ts";
import { noteBefore, tickFault } from "./tick-invariants.ts";

const { create, step } = tankSimulation;

test.each(KINDS)("random matches keep the invariants: %s", async (kind) => {
  for (let nth = 0; nth < 3; nth++) {
    const { types } = await playRandomMatch(KINDS.indexOf(kind) + nth * KINDS.length, 1200);
    expect([...types]).toContain("fired");
  }
});

const MINE = { id: 90, kind: "mine", x: 500, y: 500, ticks: 9, ticksLeft: 0 };
const BOSS = {
  x: 1200,
  y: 1200,
  hp: 5,
  fullHp: 5,
  doing: "arriving",
  doingTicks: 0,
  cargo: 0,
  hidden: false,
};
const flood = ({ cells }) => (cells[24 * 26 + 8] = 4);

test.each([
  ["is in cell 8,24", {}, flood],
  ["floats with no boat", {}, ({ tanks }) => (tanks[0].floats = true)],
  ["is in the boss", {}, (state) => (state.boss = { ...BOSS, x: 1500, y: 4900 })],
  ["the boss has 0 hits left", {}, (state) => (state.boss = { ...BOSS, hp: 0 })],
  ["a mine has outlived its time", {}, (state) => (state.hazards = [MINE])],
  ["enemies are miscounted", { mode: "survival" }, (state) => state.enemiesLeft++],
  ["a wave came in silence", { mode: "survival" }, ({ waves }) => waves.number++],
  ["the ending is undefined", {}, ({ cells }) => (cells[636] = 7)],
  ["the wrong team has won", { mode: "versus" }, ({ versus }) => (versus.winner = 1)],
  ["kills and losses differ", { mode: "versus" }, ({ versus }) => versus.kills[0]++],
  ["slid 121 units", {}, ({ tanks }) => (tanks[0].x -= 121)],
  ["whether it is destroyed", { players: 4 }, ({ tanks }) => tanks.splice(3, 1)],
])("the checks report: %s", (fault, options, spoil) => {
  const state = create(tankSetup({ rules: "frontline", stage: 1, seed: 1, ...options }));
  const before = noteBefore(state);
  const events = step(state, []);
  const found = () => stateFault(state) ?? tickFault(before, state, events);
  expect(found()).toBeUndefined();
  spoil(state);
  expect(found()).toContain(fault);
});
