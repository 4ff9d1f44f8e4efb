// Orders that cross, between machines that are 150 ms from their room.
import { describe, expect, test } from "vitest";
import { hashOfState } from "../../../../src/engine/core/hash.ts";
import { checkReplay } from "../../../../src/engine/runner/seekable-replay.ts";
import { causeOf } from "../../../../src/games/defence/sim/events.ts";
import { UNIT } from "../../../../src/games/defence/sim/map.ts";
import { farLine } from "../../../support/rough-matches.ts";
import { SimulatedServer } from "../../../support/simulated-room.ts";
import { PLAIN, scenario } from "../scenario.ts";

const build = (tower, slot = 0) => ({ type: "build", slot, tower });
const [UPGRADE, SELL, CALL] = [{ type: "upgrade", slot: 0 }, { type: "sell", slot: 0 }, { type: "call" }];
const WAVE = [{ kind: "truck", count: 8, gap: 0.3 }];
const refusalsOf = ({ events }) => events.flatMap(({ reason }) => reason ?? []);
const countOf = ({ events }, wanted) => events.filter(({ type }) => type === wanted).length;

async function playing(map = {}) {
  const server = new SimulatedServer();
  const players = await server.gather(2, () => ({ line: farLine() }));
  const stage = { ...PLAIN, start: undefined, waves: [WAVE, WAVE, WAVE], ...map };
  await server.start(players, { game: "defence", settings: { stage, endless: false } });
  const give = (seat, ...orders) => orders.forEach((order) => players[seat].match.runner.order(order));
  return { server, players, give, log: players[0].room.game.run.match.log };
}

describe.each(["in play", "in a pause"])("%s", (when) => {
  test.for([
    ["build on one slot", [], [build("legend")], build("rattler"), "changed", ["legend 1"], 0],
    ["spend the same money", [], [build("rail")], build("rail", 1), "spent", ["rail 1"], 0],
    ["upgrade one tower", [build("legend")], [UPGRADE], UPGRADE, "changed", ["legend 2"], 0],
    ["upgrade and sell one tower", [build("legend")], [UPGRADE], SELL, "changed", ["legend 2"], 0],
    [
      "replace and sell one tower",
      [build("legend")],
      [SELL, build("frost")],
      SELL,
      "changed",
      ["frost 1"],
      0,
    ],
    ["call a wave", [], [CALL], CALL, "begun", [], 1],
  ])(
    "of two who %s, only the later is refused, and only once",
    async ([, first, winning, losing, reason, towers, wave]) => {
      const { server, players, give, log } = await playing({ money: 179 });
      give(0, ...first);
      if (when === "in a pause") for (const player of players) player.send("votePause", true);
      await server.run(400);
      give(0, ...winning);
      await server.run(60);
      give(1, losing);
      expect(refusalsOf(players[1])).toEqual([]);
      await server.run(500);

      expect(players.map(refusalsOf)).toEqual([[], [reason]]);
      for (const state of [log.state, ...players.map(({ match }) => match.runner.state)]) {
        expect(state.towers.map(({ kind, level }) => `${kind} ${level}`)).toEqual(towers);
        expect([state.wave, state.money]).toEqual([wave, log.state.money]);
      }
      const replay = players[1].match.log.replay();
      expect(replay.parts[0].holds.filter((hold) => hold === 0)).toHaveLength(first.length + winning.length);
      expect(hashOfState((await checkReplay(log.simulation, replay)).end)).toBe(
        hashOfState(players[1].match.log.state),
      );
    },
  );

  test.for([
    [
      "fork one tower different ways",
      (seat) => ({ ...UPGRADE, branch: 1 - seat }),
      "changed",
      ({ towers }) => towers[0].specialist,
      "hunter",
    ],
    [
      "race for one power",
      (seat) => ({ type: "power", power: "tank", x: 300 + 900 * seat, y: 500 }),
      "used",
      ({ powers }) => powers.active.map(({ x }) => x / UNIT),
      [300],
    ],
  ])(
    "of two who %s, the earlier has their way on every machine",
    async ([, orderOf, reason, read, wanted]) => {
      const { server, players, give, log } = await playing();
      give(0, build("legend"), UPGRADE, UPGRADE, CALL);
      if (when === "in a pause") for (const player of players) player.send("votePause", true);
      await server.run(400);
      give(0, orderOf(0));
      await server.run(60);
      give(1, orderOf(1));
      expect(refusalsOf(players[1])).toEqual([]);
      await server.run(1500);

      expect(players.map(refusalsOf)).toEqual([[], [reason]]);
      for (const state of [log.state, ...players.map(({ match }) => match.runner.state)])
        expect(read(state)).toEqual(wanted);
      const { log: own } = players[1].match;
      expect(hashOfState((await checkReplay(log.simulation, own.replay())).end)).toBe(hashOfState(own.state));
      expect(players.map(({ client }) => client.differences)).toEqual([0, 0]);
    },
  );
});

test("an order that is refused at once is not sent", async () => {
  const { server, players, give } = await playing({ money: 0 });
  give(0, build("legend"));
  expect(refusalsOf(players[0])).toEqual(["money"]);
  await server.run(400);
  expect(players.map(refusalsOf)).toEqual([["money"], []]);
  expect(players[0].room.game.run.match.orderCount).toBe(0);
});

test("orders that follow each other before the room has answered are all carried out, and heard once", async () => {
  const { server, players, give, log } = await playing();
  give(0, build("legend"), UPGRADE, UPGRADE, CALL, CALL);
  await server.run(500);
  expect(log.state).toMatchObject({ wave: 2, towers: [{ level: 3 }] });
  for (const player of players)
    expect(["built", "upgraded", "waveBegan", "refused"].map((type) => countOf(player, type))).toEqual([
      1, 2, 2, 0,
    ]);
});

test("the same order twice in a pause is heard twice", async () => {
  const { server, players, give } = await playing();
  for (const player of players) player.send("votePause", true);
  for (const order of [build("legend"), SELL, build("legend"), SELL]) {
    await server.run(300);
    give(0, order);
  }
  await server.run(300);
  for (const player of players) expect([countOf(player, "built"), countOf(player, "sold")]).toEqual([2, 2]);
});

test("in a fight that both build in, each sees every kill once", async () => {
  const { server, players, give, log } = await playing({ waves: [WAVE], money: 5000 });
  players[0].send("speed", 4);
  give(0, CALL);
  for (const [turn, order] of [
    build("rattler"),
    build("mortar", 1),
    UPGRADE,
    build("rail", 2),
    UPGRADE,
  ].entries()) {
    await server.run(400);
    give(turn % 2, order);
  }
  await server.until(() => players.every(({ match }) => match.runner.isMatchOver));
  await server.run(100);
  expect(log.state.kills).toBe(8);
  for (const { events, corrections } of players) {
    expect(events.flatMap(({ type, enemy }) => (type === "killed" ? enemy : [])).sort()).toEqual([
      1, 2, 3, 4, 5, 6, 7, 8,
    ]);
    expect(corrections).toBeGreaterThan(4);
  }
});

test("the shots of two towers, and two waves, have different causes", () => {
  const game = scenario({ waves: [WAVE, WAVE] })
    .build("legend", 0)
    .build("legend", 1)
    .until("landed", 2)
    .order(CALL);
  for (const type of ["fired", "landed", "waveBegan"])
    expect(new Set(game.events(type).map(causeOf)).size, type).toBe(2);
});
