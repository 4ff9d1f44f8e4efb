import { describe, expect, test } from "vitest";
import { createRandom, pick, randomBelow } from "../../../../../src/engine/core/random.ts";
import { createBot } from "../../../../../src/games/tanks/bot/bot.ts";
import { bossSoundOf } from "../../../../../src/games/tanks/frontline/bosses/sounds.ts";
import { SOUND_NAMES } from "../../../../../src/engine/audio/all-sounds.ts";
import { tallyOf } from "../../../../../src/games/tanks/play/progress.ts";
import { tankRecording } from "../../../../../src/games/tanks/recording.ts";
import { tankSetup } from "../../../../../src/games/tanks/setup.ts";
import { isPlanCleared } from "../../../../../src/games/tanks/sim/bosses/arrival.ts";
import { begin } from "../../../../../src/games/tanks/sim/bosses/boss.ts";
import { BOSS_KINDS } from "../../../../../src/games/tanks/sim/bosses/table.ts";
import { destroy } from "../../../../../src/games/tanks/sim/combat/destruction.ts";
import { create } from "../../../../../src/games/tanks/sim/create.ts";
import { BASE_WALL, CELL, Cell, GRID } from "../../../../../src/games/tanks/sim/field.ts";
import { snapshot } from "../../../../../src/games/tanks/sim/snapshot.ts";
import { tankOf } from "../../../../../src/games/tanks/sim/state.ts";
import { step } from "../../../../../src/games/tanks/sim/step.ts";
import { setCharge } from "../../../../../src/games/tanks/sim/threats/hazards.ts";
import { startWave } from "../../../../../src/games/tanks/sim/waves/waves.ts";
import { bossAlone, fight } from "./fight.ts";

const fieldOf = (cell) => ({ name: "", cells: Array(GRID * GRID).fill(cell) });

/** A boss that has landed on an empty field, with its corner at 11,5 and facing down. */
function duel(kind, doing, [column, row, dir], options) {
  const state = bossAlone(BOSS_KINDS.indexOf(kind) + 1, { stage: fieldOf(Cell.empty), ...options });
  step(state, []);
  const { boss } = state;
  const tank = tankOf(state, state.players[0]);
  Object.assign(tank, { x: column * CELL, y: row * CELL, dir, shieldTicks: 0 });
  begin(boss, doing);
  const events = [];
  const play = (ticks, input = {}) => {
    for (let tick = 0; tick < ticks; tick++) events.push(...step(state, [input]));
  };
  return {
    state,
    boss,
    tank,
    play,
    of: (type) => events.filter((event) => event.type === type),
    /** Fires once, and says what the shot ended on. */
    shoot() {
      play(1, { fire: true });
      play(24);
      return events.findLast(({ type, side }) => type === "bulletEnded" && side === "player").on;
    },
    give(kind) {
      state.powerUp = { kind, x: tank.x + CELL, y: tank.y + CELL };
      play(1);
    },
  };
}

const destroyEnemies = (state) =>
  state.tanks.filter(({ side }) => side === "enemy").forEach((tank) => destroy(state, tank, -1, []));

describe("a boss", () => {
  test("comes as the roster ends, counts as an enemy, and stands between the players and the win", () => {
    const state = create(tankSetup({ rules: "frontline", stage: 5, seed: 1 }));
    expect(snapshot(state).enemiesLeft).toBe(state.plan.roster.length + 1);
    while (!state.boss) {
      destroyEnemies(state);
      step(state, []);
    }
    expect(state.enemiesToCome).toBe(0);
    destroyEnemies(state);
    step(state, []);
    expect(snapshot(state)).toMatchObject({ enemiesLeft: 1, boss: { kind: "bulldozer", size: 4, phase: 1 } });
    expect(state.ending).toBeNull();
  });

  test("comes again for each wave of survival that has one", () => {
    const state = create(tankSetup({ mode: "survival", rules: "frontline", stage: 1, seed: 1 }));
    const kinds = [5, 10].map((wave) => {
      destroyEnemies(state);
      startWave(state, wave);
      state.enemiesLeft = state.enemiesToCome = 0;
      step(state, []);
      const { boss } = state;
      expect(isPlanCleared(state)).toBe(false);
      begin(boss, "exploding");
      while (state.boss) step(state, []);
      expect(state.waves.breakTicks).toBeGreaterThan(0);
      return boss.kind;
    });
    expect(kinds).toEqual(["bulldozer", "scorpion"]);
  });

  test("takes a burning charge with it", () => {
    const game = duel("scorpion", "rest", [12, 12, "up"]);
    game.boss.hp = 1;
    setCharge(game.state, { x: 13 * CELL, y: 23 * CELL }, []);
    game.state.hazards[0].ticksLeft = 60;
    game.shoot();
    game.play(400);
    expect(snapshot(game.state)).toMatchObject({ base: "whole", outcome: "won" });
  });

  test("has more health against more seats, and under harder rules", () => {
    const healthOf = (options) => duel("bulldozer", "rest", [0, 20, "up"], options).boss.fullHp;
    const normal = healthOf({});
    expect(healthOf({ difficulty: "easy" })).toBeLessThan(normal);
    expect(healthOf({ difficulty: "hard" })).toBeGreaterThan(normal);
    expect(healthOf({ players: 4 })).toBeGreaterThan(2 * normal);
  });

  test.each([
    ["its open face", "rest", [12, 12, "up"], "weakPoint"],
    ["the edge of that", "rest", [13, 12, "up"], "weakPoint"],
    ["its corner", "rest", [14, 12, "up"], "armour"],
    ["its flank", "rest", [6, 6, "right"], "armour"],
    ["its shut face", "barrage", [12, 12, "up"], "armour"],
  ])("takes a shot at %s", (_, doing, pose, on) => {
    const game = duel("scorpion", doing, pose);
    expect(game.shoot()).toBe(on);
    expect(game.boss.fullHp - game.boss.hp).toBe(on === "weakPoint" ? 1 : 0);
  });

  test("stops a tank, and is not in its way while it hides", () => {
    const solid = duel("spectre", "rest", [12, 11, "up"]);
    solid.play(40, { move: "up" });
    expect(solid.tank.y).toBe(9 * CELL);

    const hidden = duel("spectre", "ambush", [12, 11, "up"]);
    hidden.play(40, { move: "up" });
    expect(hidden.tank.y).toBeLessThan(9 * CELL);
  });

  test("rams whoever stays in its marked lane, and misses whoever steps aside", () => {
    const stays = duel("bulldozer", "charge", [12, 14, "up"]);
    stays.play(1);
    expect(snapshot(stays.state).boss.hazards).toMatchObject([{ kind: "charge", x: 11, y: 9, width: 4 }]);
    stays.play(130);
    expect(stays.of("tankDestroyed")).toHaveLength(1);

    const leaves = duel("bulldozer", "charge", [12, 14, "up"]);
    leaves.play(15);
    while (leaves.boss.doing === "charge") leaves.play(1, { move: "left" });
    expect(leaves.of("tankDestroyed")).toEqual([]);
    expect(leaves.boss.y).toBe(15 * CELL);
  });

  test("cannot send a beam through steel", () => {
    const game = duel("aurora", "beam", [12, 16, "up"]);
    game.state.cells[12 * GRID + 12] = Cell.steel;
    game.play(100);
    expect(game.of("bossStruck")).toHaveLength(1);
    expect(game.of("tankDestroyed")).toEqual([]);
  });

  test("takes the base's wall with one siege, and the base only with another", () => {
    const game = duel("scorpion", "siege", [0, 0, "up"]);
    for (const index of BASE_WALL) game.state.cells[index] = Cell.brick;
    const siege = () => {
      begin(game.boss, "siege");
      game.boss.hazards = [];
      game.play(1);
      const [{ strikesIn }] = snapshot(game.state).boss.hazards;
      expect(strikesIn).toBeGreaterThan(7 * 60);
      game.play(strikesIn);
      return snapshot(game.state);
    };
    expect(siege().base).toBe("whole");
    expect(BASE_WALL.map((index) => game.state.cells[index])).not.toContain(Cell.brick);
    expect(siege().base).toBe("ruined");
  });

  test("gives up a siege when any side is hit", () => {
    const game = duel("scorpion", "siege", [6, 6, "right"]);
    expect(game.shoot()).toBe("weakPoint");
    expect(game.boss).toMatchObject({ doing: "stunned", hazards: [] });
  });

  test("is hurt by a grenade and stunned by a clock, but ended by neither", () => {
    const game = duel("scorpion", "barrage", [0, 20, "up"]);
    game.give("clock");
    expect(snapshot(game.state).boss).toMatchObject({ doing: "stunned", hazards: [] });
    game.play(220);
    expect(game.boss.doing).not.toBe("stunned");
    for (let count = 0; count < 10; count++) game.give("grenade");
    expect(game.boss).toMatchObject({ hp: 1, phase: 2 });
  });

  test("scores for every player, on a line of its own in the tally", () => {
    const game = duel("scorpion", "rest", [12, 12, "up"], { players: 2 });
    game.boss.hp = 1;
    game.shoot();
    expect(tallyOf(game.state, []).extras).toEqual([{ name: "boss", points: [3000, 3000] }]);
  });

  test("is covered by a replay's checksums", () => {
    const { state, boss } = duel("scorpion", "rest", [0, 20, "up"]);
    const before = tankRecording.facts(state);
    boss.hp--;
    expect(tankRecording.facts(state)).not.toEqual(before);
  });
});

describe.each(BOSS_KINDS.map((kind, index) => [kind, index + 1]))("the %s", (_, number) => {
  test("is beaten through all its phases, even from a field of steel or water", () => {
    const state = bossAlone(number, { stage: fieldOf(number % 2 ? Cell.steel : Cell.water) });
    state.players[0].lives = 30;
    for (const index of BASE_WALL) state.cells[index] = Cell.steel;
    const events = [];
    expect(fight(state, (some) => events.push(...some)).outcome).toBe("won");
    const phases = events.filter(({ type }) => type === "bossPhase").map(({ phase }) => phase);
    expect(phases).toEqual(number === 1 ? [2] : [2, 3]);
    expect(SOUND_NAMES).toEqual(
      expect.arrayContaining([...new Set(events.flatMap((e) => bossSoundOf(e) ?? []))]),
    );
  });

  test("never overlaps a tank, keeps to whole numbers, and warns of each attack", () => {
    const random = createRandom(number);
    const state = bossAlone(number, { players: 4, stage: 1 + randomBelow(random, 35) });
    for (const player of state.players) player.lives = 99;
    step(state, []);
    const { boss } = state;
    let inputs = [];
    for (let tick = 0; tick < 4500 && !state.ending; tick++) {
      if (tick % 20 === 0)
        inputs = state.players.map(() => ({ move: pick(random, ["up", "up", "left", "right", "down"]) }));
      if (tick % 1500 === 0) Object.assign(boss, { phase: Math.min(tick / 1500, number === 1 ? 1 : 2) });
      step(state, inputs);
      const isUnder = ({ x, y }) =>
        Math.max(Math.abs(x - boss.x - CELL), Math.abs(y - boss.y - CELL)) < 3 * CELL;
      if (!boss.hidden && state.tanks.some(isUnder)) expect.fail(`a tank is under it on tick ${state.tick}`);
      if (/\d\.\d/.test(JSON.stringify(boss))) expect.fail(`not whole: ${JSON.stringify(boss)}`);
      if (boss.hazards.some(({ warningTicks }) => warningTicks < 36)) expect.fail("too short a warning");
    }
    expect(state.tick).toBeGreaterThan(1500);
  });
});

test("the bot leaves marked ground, but no sooner than it could have seen it", () => {
  const game = duel("scorpion", "rest", [12, 11, "up"]);
  const bot = createBot({ reactionTicks: 15 });
  const play = (ticks) => Array.from({ length: ticks }, () => game.play(1, { move: bot(game.state).move }));
  play(30);
  const { x, y } = game.tank;
  begin(game.boss, "barrage");
  play(16);
  expect(game.tank).toMatchObject({ x, y });
  play(80);
  expect(game.of("bossStruck")).not.toEqual([]);
  expect(game.of("tankDestroyed")).toEqual([]);
});
