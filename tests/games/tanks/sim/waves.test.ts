import { expect, test } from "vitest";
import { tankRecording } from "../../../../src/games/tanks/recording.ts";
import { tankSetup } from "../../../../src/games/tanks/setup.ts";
import { destroy } from "../../../../src/games/tanks/sim/combat/destruction.ts";
import { create } from "../../../../src/games/tanks/sim/create.ts";
import { BASE_WALL, CELL, Cell } from "../../../../src/games/tanks/sim/field.ts";
import { isThreat, THREAT_KINDS } from "../../../../src/games/tanks/sim/kinds.ts";
import { RULE_SETS } from "../../../../src/games/tanks/sim/rules.ts";
import { snapshot } from "../../../../src/games/tanks/sim/snapshot.ts";
import { step } from "../../../../src/games/tanks/sim/step.ts";
import { carriersOf, wavePlan } from "../../../../src/games/tanks/sim/waves/wave-plan.ts";
import { BREAK_TICKS, startWave } from "../../../../src/games/tanks/sim/waves/waves.ts";
import { createBot, createMatch } from "../../../../src/sim.ts";
import { verify } from "../../../../src/server/verify.ts";

const survival = (options) => create(tankSetup({ mode: "survival", stage: 1, seed: 7, ...options }));
const waves = (count) => Array.from({ length: count }, (_, index) => index + 1);
const play = (state, ticks) => waves(ticks).flatMap(() => step(state, []));

/** Destroys each enemy as it comes, until the break. */
function clearWave(state) {
  const events = [];
  while (state.waves.breakTicks === 0 && state.tick < 5000) {
    for (const tank of state.tanks) if (tank.side === "enemy") destroy(state, tank, 0, []);
    events.push(...step(state, []));
  }
  return events;
}

test("survival has the Frontline rules whatever is asked for, and only its snapshot has a wave", () => {
  expect(tankSetup({ mode: "survival", rules: "arcade", difficulty: "hard", stage: 5, seed: 1 }).rules).toBe(
    RULE_SETS.frontline.hard,
  );
  expect(snapshot(survival({ stage: 5 }))).toMatchObject({ wave: 1, stage: 5, enemiesLeft: 6 });
  expect(snapshot(create(tankSetup({ rules: "frontline", stage: 1, seed: 1 })))).not.toHaveProperty("wave");
});

test("a destroyed wave wins nothing: a break with no enemies leads to the next", () => {
  const state = survival();
  expect(clearWave(state).at(-1)).toMatchObject({ type: "waveCleared", wave: 1 });
  expect(play(state, BREAK_TICKS - 1)).toEqual([]);
  expect(snapshot(state)).toMatchObject({ outcome: "playing", wave: 1, enemiesLeft: 0 });
  expect(step(state, [])).toMatchObject([{ type: "waveStarted", wave: 2 }, { type: "tankArriving" }]);
  expect(snapshot(state)).toMatchObject({ wave: 2, enemiesLeft: 7 });
});

test("the break mends the base's wall, leaves steel as it is, and waits for a tank that is in the way", () => {
  const state = survival();
  for (const index of BASE_WALL) state.cells[index] = Cell.empty;
  state.cells[BASE_WALL[2]] = Cell.steel;
  Object.assign(state.tanks[0], { x: 10 * CELL, y: 24 * CELL });
  const wall = () =>
    snapshot(state)
      .cells.slice(23)
      .map((row) => row.slice(11, 15));
  clearWave(state);
  step(state, []);
  expect(wall()).toEqual(["##@#", "...#", "...#"]);
  for (let tick = 0; tick < 20; tick++) step(state, [{ move: "left" }]);
  expect(wall()).toEqual(["##@#", "#..#", "#..#"]);
});

test("a boss's wave lasts until the boss falls, and then brings back a player who is out", () => {
  const state = survival({ players: 2 });
  state.tanks = state.tanks.filter(({ side }) => side === "player");
  startWave(state, 5);
  for (const player of state.players) player.lives = 1;
  destroy(state, state.tanks[1], -1, []);
  state.tanks[0].shieldTicks = 1e6;
  while (!state.boss) {
    for (const tank of state.tanks) if (tank.side === "enemy") destroy(state, tank, -1, []);
    step(state, []);
  }
  for (const tank of state.tanks) if (tank.side === "enemy") destroy(state, tank, -1, []);
  play(state, 10);
  expect([state.enemiesLeft, state.waves.breakTicks]).toEqual([0, 0]);

  delete state.boss;
  play(state, 100);
  expect(state.waves.breakTicks).toBeGreaterThan(0);
  expect(state.players.map(({ lives }) => lives)).toEqual([2, 1]);
  expect(state.tanks.map(({ side }) => side)).toEqual(["player", "player"]);
});

test("after a boss, but after no other wave, the stage's walls come back as brick, round any tank", () => {
  const state = survival();
  const before = snapshot(state).cells;
  state.cells.forEach((cell, index) => cell !== Cell.base && (state.cells[index] = Cell.empty));
  clearWave(state);
  expect(snapshot(state).cells.slice(0, 23).join("")).toMatch(/^\.+$/);

  startWave(state, 5);
  Object.assign(state, { enemiesLeft: 0, enemiesToCome: 0, bossToCome: false });
  Object.assign(state.tanks[0], { x: 2 * CELL, y: 4 * CELL });
  step(state, []);
  const rebuilt = before.map((row) => row.replaceAll("@", "#"));
  expect(before[4].slice(2, 4)).toBe("##");
  expect(snapshot(state).cells).toEqual(
    rebuilt.map((row, y) => (y === 4 || y === 5 ? `${row.slice(0, 2)}..${row.slice(4)}` : row)),
  );
});

test("a wall does not come back on top of a bullet", () => {
  const state = survival();
  const index = 4 * 26 + 2;
  state.cells[index] = Cell.empty;
  startWave(state, 5);
  Object.assign(state, {
    enemiesLeft: 0,
    enemiesToCome: 0,
    bossToCome: false,
    tanks: state.tanks.slice(0, 1),
  });
  const { id: owner } = state.tanks[0];
  state.bullets = [
    { id: 99, owner, side: "player", seat: 0, x: 2.5 * CELL, y: 4.5 * CELL, dir: "up", speed: 1 },
  ];
  step(state, []);
  expect([state.waves.breakTicks > 0, state.cells[index]]).toEqual([true, Cell.empty]);
});

test("a player who ruins the base in a break loses in that wave", () => {
  const state = survival();
  clearWave(state);
  while (state.outcome === "playing") step(state, [{ move: "right", fire: true }]);
  expect(snapshot(state)).toMatchObject({ outcome: "lost", base: "ruined", wave: 1 });
});

test.each([1, 4])("for %i, no wave presses less than the last, and they go on pressing harder", (seats) => {
  const pressures = waves(90).map((wave) => wavePlan(wave, seats, 100).pressure);
  for (const [index, { arrivalGapTicks, ...rising }] of pressures.slice(1).entries()) {
    expect(arrivalGapTicks).toBeLessThanOrEqual(pressures[index].arrivalGapTicks);
    for (const [name, value] of Object.entries(rising))
      expect(value).toBeGreaterThanOrEqual(pressures[index][name]);
    expect(rising.enemySpeed).toBeGreaterThan(pressures[index].enemySpeed);
  }
});

test("threats join one by one, every wave has a power-up, and each fifth has the next boss", () => {
  const plans = waves(45).map((wave) => wavePlan(wave, 1, 100));
  const firstWaves = THREAT_KINDS.map((kind) => plans.findIndex(({ roster }) => roster.includes(kind)) + 1);
  expect(firstWaves).toEqual([2, 4, 6, 8, 10, 12, 14]);
  expect(plans[0].roster.some(isThreat)).toBe(false);
  expect(plans.filter((plan) => carriersOf(plan).length === 0)).toEqual([]);
  expect(plans.flatMap(({ boss }, index) => (boss ? `${index + 1}:${boss}` : [])).join(" ")).toBe(
    "5:1 10:2 15:3 20:4 25:5 30:6 35:7 40:1 45:2",
  );
});

test("more seats meet more enemies, and a harder difficulty meets quicker ones", () => {
  const [alone, four] = [1, 4].map((players) => survival({ players }).rules);
  expect([alone.enemies, four.enemies]).toEqual([6, 15]);
  expect(four.enemiesAtOnce).toBe(alone.enemiesAtOnce + 3);
  expect(wavePlan(8, 1, 130).pressure.enemySpeed).toBeGreaterThan(wavePlan(8, 1, 60).pressure.enemySpeed);
});

test("the bot's run through three waves replays to the same end", async () => {
  const match = createMatch({ game: "tanks", mode: "survival", stage: 1, seed: 7 });
  const bot = createBot(match, { seat: 0 });
  for (let tick = 0; tick < 4000; tick++) match.step([bot()]);
  expect(match.snapshot().wave).toBeGreaterThanOrEqual(3);
  expect(await verify([tankRecording], new Blob([await match.replay()]))).toMatchObject({
    ticks: 4000,
    hash: match.hash(),
  });
});
