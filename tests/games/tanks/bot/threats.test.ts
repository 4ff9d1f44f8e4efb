import { expect, test } from "vitest";
import { HUMAN_REACTION_TICKS } from "../../../../src/games/tanks/bot/bot.ts";
import { createPerception } from "../../../../src/games/tanks/bot/perception.ts";
import { FUSE_TICKS, layMine, setCharge } from "../../../../src/games/tanks/sim/threats/hazards.ts";
import { against, alone, point } from "../sim/threats/kit.ts";
import { run } from "./play-match.ts";

const play = (game, ticks) => (run(game, ticks, { reactionTicks: HUMAN_REACTION_TICKS }), game);
const STILL = { enemySpeed: 0 };

test("it goes for a sapper before an enemy that is nearer the base", () => {
  const game = against("sapper", "bb................aa", {
    at: [2, 12],
    tanks: { b: { y: 15 }, P: { x: 11, y: 20 } },
    pressure: STILL,
  });
  expect(
    play(game, 600)
      .lines("is destroyed")
      .map((line) => line.split(" ")[1]),
  ).toEqual(["a", "b"]);
});

test("it crosses the field to defuse a charge", () => {
  const game = alone("PP");
  setCharge(game.state, point(16, 25), []);
  expect(play(game, FUSE_TICKS).story()).toContain("charge is cleared");
  expect(game.view().base).toBe("whole");
});

test("it leaves each spot that a mortar marks", () => {
  const game = play(against("mortar", "aa@ aa@ @@@", { at: [0, 0], tanks: { P: { x: 8, y: 10 } } }), 1000);
  expect(game.lines("blast").length).toBeGreaterThan(4);
  expect(game.lines("P is destroyed")).toEqual([]);
});

test("it steps off a sniper's line", () => {
  const game = against("sniper", `aa${"~".repeat(18)}..PP`, {
    at: [0, 10],
    a: { dir: "right", phase: "prepare", phaseTicks: 54 },
  });
  expect(play(game, 110).story()).toContain("enemy bullet ends on edge");
  expect(game.lines("P is destroyed")).toEqual([]);
});

test("it shoots a mine that bars its only road", () => {
  const map =
    "@@@@@@@@@@@@@@ PP...........@ PP...........@ @@@@@@@@@@@..@ ..........@..@ ..........@aa@ ..........@aa@ ..........@@@@";
  const game = against("light", map, { at: [0, 8], pressure: STILL });
  layMine(game.state, point(7, 10), []);
  expect(
    play(game.play(60), 300)
      .story()
      .filter((line) => /blast|destroyed/.test(line)),
  ).toEqual(["blast at 7,10", "a is destroyed"]);
});

test("it goes round a shield, and wastes no shot on it", () => {
  const game = against("shielded", "aa......PP", {
    at: [6, 12],
    a: { dir: "right", phase: "recover", phaseTicks: 999 },
    tanks: { P: { dir: "left" } },
  });
  expect(play(game, 400).story()).toContain("a is destroyed");
  expect(game.lines("armour")).toEqual([]);
});

test("it sees a phantom only when a person does", () => {
  const enemiesSeen = ({ state }) => createPerception(0)(state, state.players[0]).enemies.length;
  const game = against("phantom", "aa").play(60);
  expect(enemiesSeen(game)).toBe(0);
  game.until("a prepares");
  expect(enemiesSeen(game)).toBe(1);
});
