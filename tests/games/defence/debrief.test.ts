import { expect, test } from "vitest";
import { hashOfState } from "../../../src/engine/core/hash.ts";
import { MatchLog } from "../../../src/engine/runner/match-log.ts";
import { Runner } from "../../../src/engine/runner/runner.ts";
import { checkReplay } from "../../../src/engine/runner/seekable-replay.ts";
import { debriefOf } from "../../../src/games/defence/debrief/debrief.ts";
import { practiceLog } from "../../../src/games/defence/debrief/play-again.ts";
import { defenceRecording } from "../../../src/games/defence/recording.ts";
import { defenceSetup } from "../../../src/games/defence/setup.ts";
import { RULES } from "../../../src/games/defence/sim/rules.ts";
import { PLAIN } from "./scenario.ts";

const build = (tower, slot = 0) => ({ type: "build", slot, tower });
const [UPGRADE, SELL, CALL] = [{ type: "upgrade", slot: 0 }, { type: "sell", slot: 0 }, { type: "call" }];
const { truck } = RULES.enemies;
const [rail1, rail2] = RULES.towers.rail.levels;

function playing(map, setup = {}) {
  const log = new MatchLog(defenceRecording, {
    ...defenceSetup({ stage: { ...PLAIN, ...map }, seed: 1 }),
    ...setup,
  });
  const runner = Runner.logging(log, []);
  const game = {
    log,
    give: (...orders) => (orders.forEach((order) => runner.order(order)), game),
    until(isSo) {
      while (!isSo(log.state) && log.state.outcome === "playing") runner.step();
      return game;
    },
    debrief: () => debriefOf(game.until(() => false).log),
  };
  return game;
}

test("each tower has its own damage and cost, also one that was sold and built again, and so has a power", async () => {
  const trucks = (count) => [{ kind: "truck", count, gap: 3 }];
  const game = playing({ waves: [trucks(1), trucks(2), trucks(3)] })
    .give(
      build("frost", 1),
      { type: "sell", slot: 1 },
      { type: "power", power: "barricade", x: 1800, y: 500 },
    )
    .give(build("rail"))
    .until(({ kills }) => kills === 1)
    .give(SELL, build("rail"), UPGRADE);
  const { dealers, leaks } = await game.debrief();
  expect(dealers).toMatchObject([
    {
      dealt: 5 * truck.health,
      isSold: false,
      tower: { slot: 0, level: 2, spent: rail1.price + rail2.price },
    },
    { dealt: truck.health, isSold: true, tower: { slot: 0, level: 1, spent: rail1.price } },
    { dealt: 0, power: "barricade", uses: 1 },
  ]);
  expect(leaks).toEqual([]);
  expect(game.log.state.dealt).toBeUndefined();
});

test("a leak belongs to the wave that sent it, although the next has been called", async () => {
  // prettier-ignore
  const routes = [...PLAIN.routes, [[0, 1000], [1900, 1000]]];
  const waves = [[{ kind: "truck", count: 2, route: 2 }], [{ kind: "chopper" }, { kind: "truck", route: 2 }]];
  const { leaks } = await playing({ routes, waves, start: undefined, money: rail1.price })
    .give(build("rail"), CALL, CALL)
    .debrief();
  expect(leaks).toEqual([
    { wave: 1, kind: "truck", route: 1, count: 2, hint: { cause: "noCover", answer: { tower: "rattler" } } },
    {
      wave: 2,
      kind: "chopper",
      route: 0,
      count: 1,
      hint: { cause: "noAirCover", answer: { tower: "flak" } },
    },
    { wave: 2, kind: "truck", route: 1, count: 1, hint: { cause: "noCover", answer: { tower: "rattler" } } },
  ]);
});

test.for([
  ["tank", undefined, "armour", { tower: "rail" }],
  ["tank", ["frost", "mortar"], "armour", { tower: "mortar" }],
  ["tank", ["frost", "flak"], "armour", { power: "airstrike" }],
  ["ghost", undefined, "hides", { tower: "legend" }],
  ["colossus", undefined, "heavy", { tower: "rail" }],
  ["raider", undefined, "fast", { tower: "frost" }],
])("the hint for a %s, with the towers %j, is %s", async ([kind, towers, cause, answer]) => {
  const game = playing({ waves: [[{ kind }]] }, { towers }).give(build("frost"));
  const [{ hint }] = (await game.debrief()).leaks;
  expect(hint).toEqual({ cause, answer, unspent: game.log.state.money });
});

test("practice starts one move before a wave, whether the player called it or the break ran out", async () => {
  const wave = [{ kind: "truck" }];
  const game = playing({ waves: [wave, wave, wave], start: undefined });
  const hashes = [];
  const note = () => hashes.push(hashOfState(game.log.state));
  game.give(build("rail"));
  note();
  game.give(CALL).until(({ breakTicks }) => breakTicks === 1);
  note();
  game.until(({ tick, wave }) => wave === 2 && tick % 300 === 0).give(UPGRADE);
  note();
  game.give(CALL, build("legend", 1));

  const { waves } = await game.debrief();
  expect(waves.map(({ wave, towers }) => [wave, towers])).toEqual([
    [1, 1],
    [2, 1],
    [3, 1],
  ]);
  for (const [index, { moves, money }] of waves.entries()) {
    const practice = await practiceLog(game.log, moves);
    expect([hashOfState(practice.state), practice.state.money]).toEqual([hashes[index], money]);
    Runner.logging(practice, []).step();
    const replay = practice.replay();
    expect(replay.practice).toBe(true);
    expect(hashOfState((await checkReplay(defenceRecording, replay)).end)).toBe(hashOfState(practice.state));
  }
});

test("the count stops when it is no longer wanted", async () => {
  const { log } = playing({}).until(() => false);
  const stop = new AbortController();
  const shares = [];
  const onProgress = (share) => (shares.push(share), share > 0.5 && stop.abort());
  await expect(debriefOf(log, { signal: stop.signal, onProgress })).rejects.toThrow(/abort/);
  expect(shares.at(-1)).toBeCloseTo(0.5, 1);
});
