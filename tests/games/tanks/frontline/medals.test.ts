import { expect, test } from "vitest";
import { medalsOf } from "../../../../src/games/tanks/frontline/medals/medals.ts";
import { FIRE, scenario } from "../sim/scenario.ts";

/** The last enemy stands in front of the player, and falls to the first shot. */
function lastEnemy(parTicks) {
  const plan = { roster: ["light"], pressure: {}, parTicks };
  return scenario("aa aa .. .. PP PP", { at: [8, 20], ruleSet: "frontline", plan, toCome: 0 });
}

test("the par time runs until the last enemy falls, and not through the ending", () => {
  const medalsAt = (parTicks) => medalsOf(lastEnemy(parTicks).play(200, FIRE).state);
  expect(lastEnemy(9).play(200, FIRE).lines("ending")).toEqual(["8: ending: won"]);
  expect(medalsAt(9)).toEqual(["cleared", "unharmed", "quick"]);
  expect(medalsAt(8)).toEqual(["cleared", "unharmed"]);
});

test("a lost life costs its medal, even if another was gained", () => {
  const { state } = lastEnemy(999).give("tank").shoot("a").play(60).play(200, FIRE);
  expect(state.players[0].lives).toBe(3);
  expect(medalsOf(state)).toEqual(["cleared", "quick"]);
});

test("a boat that takes a hit saves the medal, and a stage in play has none yet", () => {
  const game = lastEnemy(999).give("boat").shoot("a").play(60);
  expect(medalsOf(game.state)).toEqual([]);
  expect(medalsOf(game.play(200, FIRE).state)).toEqual(["cleared", "unharmed", "quick"]);
});

test.each([
  [[2, 3, 5, 5], 3],
  [[2, 2, 5, 0], 0],
])("two people and two bots with the kills %j get %i medals", (kills, count) => {
  const { state } = lastEnemy(999).play(200, FIRE);
  const players = kills.map((light) => ({ ...state.players[0], kills: { light } }));
  expect(medalsOf({ ...state, players, bots: [2, 3] })).toHaveLength(count);
});
