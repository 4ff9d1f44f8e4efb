import { expect, it } from "vitest";
import { createMatch, parseStage } from "../../../../src/sim.ts";
import { createRandom, pick } from "../../../../src/engine/core/random.ts";
import { type TankOptions, tankSetup } from "../../../../src/games/tanks/setup.ts";
import { create } from "../../../../src/games/tanks/sim/create.ts";
import { CELL, Cell, GRID, indexOf } from "../../../../src/games/tanks/sim/field.ts";
import { regionOf } from "../../../../src/games/tanks/sim/movement/regions.ts";
import { snapshot } from "../../../../src/games/tanks/sim/snapshot.ts";
import type { PlayerInput } from "../../../../src/games/tanks/sim/state.ts";
import { step } from "../../../../src/games/tanks/sim/step.ts";
import { arenaOf } from "../../../../src/games/tanks/sim/versus/arena.ts";
import { CRUMBLE_TICK, DRAW_TICK } from "../../../../src/games/tanks/sim/versus/round.ts";
import { teamEntryOf, WALLS } from "../../../../src/games/tanks/sim/versus/teams.ts";
import { CAMPAIGN } from "../../../../src/games/tanks/stages/campaign.ts";
import { ARENAS } from "../../../../src/games/tanks/versus/arenas.ts";
import {
  matchTallyOf,
  nextRoundSetup,
  rematchSetup,
  withSeats,
} from "../../../../src/games/tanks/versus/match.ts";

const OPEN = parseStage(`${".".repeat(26)}\n`.repeat(26));

/** A round on open ground. Each pose is a tank's column, row and direction, with its shield gone. */
function roundWith(poses = [], options: Partial<TankOptions> = {}) {
  const state = create(tankSetup({ mode: "versus", stage: OPEN, seed: 1, ...options }));
  poses.forEach(([column, row, dir], seat) =>
    Object.assign(state.tanks[seat], { x: column * CELL, y: row * CELL, dir, shieldTicks: 0 }),
  );
  const play = (ticks: number, inputs: PlayerInput[] = []) =>
    Array.from({ length: ticks }, () => step(state, inputs)).flat();
  const lay = (kind, column, row) =>
    state.versus.powerUps.push({ kind, x: (column + 1) * CELL, y: (row + 1) * CELL });
  return { state, play, lay };
}
const FIRE = { fire: true };

it("a match is one round of two, with teams at opposite ends and no enemies", () => {
  const match = createMatch({ game: "tanks", mode: "versus", stage: 1, seed: 7 });
  expect(match.snapshot()).toMatchObject({
    outcome: "playing",
    winner: null,
    enemiesLeft: 0,
    tanks: [
      { team: 0, x: 8, y: 24, dir: "up" },
      { team: 1, x: 16, y: 0, dir: "down" },
    ],
  });
  expect(roundWith([], { players: 4 }).state.tanks.map(({ team }) => team)).toEqual([0, 1, 0, 1]);
  expect(() => roundWith([], { players: 1 })).toThrow(/players/);
  expect(() => roundWith([], { stage: 9 })).toThrow("There is no arena 9; the built-in ones are 1 to 8.");
});

it.each([
  ["the other base", [[12, 5, "up"]], [FIRE], 0],
  ["one's own", [[12, 20, "down"]], [FIRE], 1],
  [
    "both in one tick",
    [
      [12, 5, "up"],
      [12, 19, "down"],
    ],
    [FIRE, FIRE],
    null,
  ],
])("ruining %s decides the round, whose winner shows once it is over", (_, poses, inputs, winner) => {
  const { state, play } = roundWith(poses);
  play(30, inputs);
  expect(snapshot(state)).toMatchObject({ outcome: "playing", winner: null });
  play(150, inputs);
  expect(snapshot(state)).toMatchObject({ outcome: "won", winner });
});

it("a base that would fall a tick later stands", () => {
  const { state, play } = roundWith([
    [12, 5, "up"],
    [12, 19, "down"],
  ]);
  play(1, [{}, FIRE]);
  play(200, [FIRE, FIRE]);
  expect(snapshot(state)).toMatchObject({ winner: 1, bases: ["ruined", "whole"], wins: [0, 1] });
});

it("two that shoot each other both fall, and come back without limit", () => {
  const { state, play } = roundWith();
  for (let life = 1; life <= 5; life++) {
    Object.assign(state.tanks[0], { x: 3 * CELL, y: 8 * CELL, dir: "up", shieldTicks: 0 });
    Object.assign(state.tanks[1], { x: 4 * CELL, y: 4 * CELL, dir: "down", shieldTicks: 0 });
    play(1, [FIRE, FIRE]);
    play(30);
    expect([state.tanks.length, state.versus.kills]).toEqual([0, [life, life]]);
    play(170);
    expect(snapshot(state).tanks.map(({ shielded }) => shielded)).toEqual([true, true]);
  }
});

it("two that drive at each other share the last of the gap", () => {
  const { state, play } = roundWith([
    [3, 13, "up"],
    [3, 10.875, "down"],
  ]);
  play(1, [{ move: "up" }, { move: "down" }]);
  expect(state.tanks.map(({ y }) => y)).toEqual([13 * CELL - 15, 10.875 * CELL + 15]);
});

it("a partner's shot does no harm, and one whose entry is taken comes back beside it", () => {
  const { state, play } = roundWith(
    [
      [3, 20, "up"],
      [20, 3, "up"],
      [3, 15, "up"],
    ],
    { players: 3, rules: "arcade" },
  );
  play(40);
  expect(play(30, [FIRE]).find(({ type }) => type === "bulletEnded")).toMatchObject({ on: "friend" });
  expect(state.tanks.map(({ stunTicks }) => stunTicks)).toEqual([0, 0, 0]);

  Object.assign(state.tanks[0], { x: 16 * CELL, y: 0 });
  state.tanks.splice(1, 1);
  play(1);
  expect(state.tanks.at(-1)).toMatchObject({ team: 1, x: 14 * CELL, y: 0 });
  expect(state.players.map(({ stars }) => stars)).toEqual([0, 1, 0]);
});

it("the walls crumble at three minutes after a countdown, steel too, and at five it is a draw", () => {
  const { state, play, lay } = roundWith([], { stage: 1 });
  state.tick = CRUMBLE_TICK - 601;
  lay("shovel", 8, 24);
  const events = play(600);
  const walls = () => WALLS.map((wall) => [...new Set(wall.map((index) => state.cells[index]))]);
  expect(events.filter(({ type }) => type === "countdown").map(({ seconds }) => seconds)).toEqual([
    10, 9, 8, 7, 6, 5, 4, 3, 2, 1,
  ]);
  expect(walls()).toEqual([[Cell.steel], [Cell.brick]]);
  play(1);
  expect(walls()).toEqual([[Cell.empty], [Cell.empty]]);
  play(DRAW_TICK - CRUMBLE_TICK - 1);
  expect([state.outcome, walls()]).toEqual(["playing", [[Cell.empty], [Cell.empty]]]);
  play(1);
  expect(snapshot(state)).toMatchObject({ tick: DRAW_TICK, outcome: "won", winner: null });
});

it("power-ups come in mirrored pairs of one kind", () => {
  const { state, play } = roundWith([], { stage: 4 });
  play(360);
  const [one, other] = snapshot(state).powerUps;
  expect(other).toEqual({ kind: one.kind, x: GRID - one.x, y: GRID - one.y });
});

it("a clock and a grenade strike only the other team's unshielded tanks, and a tie serves both", () => {
  const { state, play, lay } = roundWith(
    [
      [3, 20, "up"],
      [5, 20, "up"],
      [3, 3, "up"],
      [20, 3, "up"],
    ],
    { players: 4 },
  );
  state.tanks[3].shieldTicks = 100;
  lay("clock", 3, 20);
  play(1);
  expect(state.tanks.map(({ stunTicks }) => stunTicks > 0)).toEqual([false, true, false, false]);
  lay("star", 4, 20);
  play(1);
  expect(state.players.map(({ stars }) => stars)).toEqual([1, 1, 0, 0]);
  lay("grenade", 3, 20);
  play(1);
  expect(state.versus.losses).toEqual([0, 1, 0, 0]);
});

it("any stage becomes an arena that is the same from both ends, with every entry and base in reach", () => {
  const random = createRandom(5);
  const noise = Array.from({ length: 12 }, () => OPEN.cells.map(() => pick(random, [0, 1, 2, 2, 4])));
  const solid = [Cell.steel, Cell.water].map((cell) => OPEN.cells.map(() => cell));
  for (const terrain of [...CAMPAIGN.map(({ cells }) => cells), ...noise, ...solid]) {
    const cells = arenaOf(terrain);
    expect(cells.toReversed().join("")).toBe(cells.join(""));
    const home = { x: 8 * CELL, y: 24 * CELL };
    const region = regionOf(cells, home);
    expect([1, 2, 3].filter((seat) => !region.has(indexOf(teamEntryOf(seat))))).toEqual([]);
    const crumbled = regionOf(
      cells.map((cell, index) => (WALLS.flat().includes(index) ? Cell.empty : cell)),
      home,
    );
    expect([10, 14, 12 + 2 * GRID].some((place) => crumbled.has(place))).toBe(true);
  }
});

it("the eight arenas are played as they are drawn", () => {
  expect(ARENAS).toHaveLength(8);
  for (const { cells, world } of ARENAS) {
    expect(arenaOf(cells).map((cell) => (cell === Cell.base ? Cell.empty : cell))).toEqual(cells);
    expect(world).toBeDefined();
  }
});

it("a match goes to three wins, counts no draw, and may move from arena to arena", () => {
  let setup = {
    ...tankSetup({ mode: "versus", stage: 7, seed: 0 }),
    standing: { round: 1, wins: [0, 0], rotates: true },
  };
  const played = [];
  for (const winner of [0, null, 1, 0]) {
    setup = nextRoundSetup(setup, { ...create(setup).versus, winner }, 1);
    played.push([setup.stageNumber, setup.standing.round, ...setup.standing.wins]);
  }
  expect(played).toEqual([
    [8, 2, 1, 0],
    [1, 3, 1, 0],
    [2, 4, 1, 1],
    [3, 5, 2, 1],
  ]);
  expect(nextRoundSetup(setup, { ...create(setup).versus, winner: 0 }, 1)).toBeUndefined();
  expect(rematchSetup(setup, 9)).toMatchObject({
    seed: 9,
    cells: ARENAS[3].cells,
    standing: { round: 1, wins: [0, 0] },
  });
});

it("kills and losses add up over a match, with a seat that joins late, and start afresh in a rematch", () => {
  const first = tankSetup({ mode: "versus", stage: 1, players: 2, seed: 0 });
  const next = nextRoundSetup(first, { ...create(first).versus, kills: [2, 1], losses: [1, 2] }, 1);
  const second = withSeats(next, 3);
  expect(matchTallyOf({ ...create(second).versus, kills: [1, 0, 4], losses: [0, 5, 0] })).toEqual({
    kills: [3, 1, 4],
    losses: [1, 7, 0],
  });
  expect(rematchSetup(second, 2).standing).toEqual({ round: 1, wins: [0, 0] });
});
