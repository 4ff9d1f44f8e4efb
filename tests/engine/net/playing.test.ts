import { describe, expect, test } from "vitest";
import { hashOfState } from "../../../src/engine/core/hash.ts";
import { MOST_GUESSED_TICKS } from "../../../src/engine/net/limits.ts";
import { checkReplay } from "../../../src/engine/runner/seekable-replay.ts";
import { farLine, playRoughMatch } from "../../support/rough-matches.ts";
import { SimulatedServer } from "../../support/simulated-room.ts";

const DEFENCE = { game: "defence", settings: { stage: 1, endless: false } };

async function playing(count = 2, choice) {
  const server = new SimulatedServer();
  const players = await server.gather(count, () => ({ line: farLine() }));
  await server.start(players, choice);
  await server.run(1000);
  return { server, players, hosted: players[0].room.game.run.match };
}

const tankOf = (state, seat) => state.tanks.find(({ id }) => id === state.players[seat].tankId);
const shotsOf = ({ events, match }, seat) =>
  events.filter(({ type, tank }) => type === "fired" && tank === match.log.state.players[seat].tankId).length;
/** One seat's digit in each logged entry, and for how many ticks. */
function heldBy(log, seat) {
  const { codes, holds } = log.replay().parts.at(-1);
  const held = [];
  codes.forEach((code, at) => {
    const digit = Math.floor(code / 10 ** seat) % 10;
    if (held.at(-1)?.digit === digit) held.at(-1).ticks += holds[at];
    else held.push({ digit, ticks: holds[at] });
  });
  return held;
}

test.for([0, 1, 2, 3, 4, 5])(
  "four machines on bad lines end match %i with one hash and one replay",
  async (index) => {
    const { players, log, differences } = await playRoughMatch(index, 15);
    expect(differences).toBe(0);
    for (const player of players) {
      expect(player.match.log.replay()).toEqual(log.replay());
      expect(player.corrections).toBeGreaterThan(5);
    }
    expect(hashOfState((await checkReplay(log.simulation, log.replay())).end)).toBe(hashOfState(log.state));
    if (log.simulation.name !== "defence") return;
    expect(log.state.powers).toBeDefined();
    expect(log.state.towers.some(({ specialist }) => specialist)).toBe(true);
  },
);

describe("at 150 ms", () => {
  test("one's own tank moves in the next tick, and the server has the key at that very tick", async () => {
    const { server, players, hosted } = await playing();
    const [own] = players;
    const { runner } = own.match;
    const [before, { y }] = [runner.state.tick, tankOf(runner.state, 0)];
    own.input = { move: "up" };
    await server.until(() => runner.state.tick > before);
    expect(tankOf(runner.state, 0).y).toBeLessThan(y);
    await server.run(500);
    expect(heldBy(hosted.log, 0)[0]).toEqual({ digit: 0, ticks: before });
    expect(own.corrections).toBe(0);
  });

  test("a page runs just far enough ahead, at an even pace", async () => {
    const { server, players } = await playing(1);
    const { runner } = players[0].match;
    const [steps, leads] = [[], []];
    for (let last = runner.state.tick + runner.blend; steps.length < 300;) {
      await server.until(() => runner.state.tick + runner.blend !== last);
      steps.push(runner.state.tick + runner.blend - last);
      last = runner.state.tick + runner.blend;
      leads.push(runner.predicted.guessedTicks);
    }
    expect(Math.min(...steps)).toBeGreaterThan(0.9);
    expect(Math.max(...steps)).toBeLessThan(1.1);
    expect(Math.min(...leads)).toBeGreaterThanOrEqual(9);
    expect(Math.max(...leads)).toBeLessThanOrEqual(18);
  });

  test("another's shot is shown once, though it arrives late", async () => {
    const { server, players } = await playing();
    players[1].input = { fire: true };
    await server.run(50);
    players[1].input = {};
    await server.run(1000);
    expect(players.map((player) => shotsOf(player, 1))).toEqual([1, 1]);
  });

  test("a page whose state has drifted is sent the right one", async () => {
    const { server, players, hosted } = await playing();
    players[1].match.log.state.players[0].score += 5;
    await server.run(3000);
    expect(players.map(({ client }) => client.differences)).toEqual([0, 1]);
    expect(players[1].match.log.state.players[0].score).toBe(hosted.log.state.players[0].score);
    expect(players[1].match.hashes.at(-1)).toEqual(players[0].match.hashes.at(-1));
  });
});

describe("a stall", () => {
  test("of a second drops no tap, and holds nobody else up", async () => {
    const { server, players, hosted } = await playing();
    const [own, other] = players;
    const before = other.match.runner.state.tick;
    own.line.stalledUntilMs = server.now() + 1000;
    for (const move of ["left", undefined, "right", undefined]) {
      own.input = { move };
      await server.run(100);
    }
    await server.run(1600);
    expect(heldBy(hosted.log, 0).map(({ digit }) => digit)).toEqual([0, 4, 0, 2, 0]);
    expect(other.match.runner.state.tick - before).toBeGreaterThan(115);
    expect(other.view.standIns).toEqual([]);
  });

  test("that outlasts the guesses stops the picture, gives the bot the tank, and gives it back", async () => {
    const { server, players, hosted } = await playing();
    const [own, other] = players;
    own.line.stalledUntilMs = server.now() + 3800;
    await server.run(3600);
    expect(own.match.runner.predicted.guessedTicks).toBe(MOST_GUESSED_TICKS);
    expect(other.view.standIns).toEqual([0]);
    await server.run(1000);
    expect(other.view.standIns).toEqual([]);
    expect(heldBy(hosted.log, 0).length).toBeGreaterThan(1);
    expect(Math.abs(own.match.runner.state.tick - other.match.runner.state.tick)).toBeLessThan(6);
  });
});

describe("the bot drives for someone who is away, and they get their tank back", () => {
  const ways = {
    "a hidden tab": (own, isAway) => (own.isHidden = isAway),
    "their own menu": (own, isAway) => (own.isInMenu = isAway),
    "a connection that died without closing": (own, isAway) => {
      own.line.isDown = isAway;
      if (isAway) own.line.cut();
    },
    "a lock screen": (own, isAway) => {
      own.isFrozen = isAway;
      if (isAway) own.line.cut();
    },
  };
  test.for(Object.entries(ways))("%s", async ([, setAway]) => {
    const { server, players, hosted } = await playing();
    const [own, other] = players;
    own.input = { move: "left" };
    await server.run(600);
    setAway(own, true);
    await server.run(2400);
    expect(other.view.standIns).toEqual([]);
    await server.run(5000);
    expect(other.view.standIns).toEqual([0]);
    expect(heldBy(hosted.log, 0).length).toBeGreaterThan(5);

    setAway(own, false);
    await server.until(() => other.view.standIns.length === 0, 5000);
    await server.run(1500);
    expect(heldBy(hosted.log, 0).at(-1)).toMatchObject({ digit: 4 });
    expect(heldBy(hosted.log, 0).at(-1).ticks).toBeGreaterThan(60);
    expect([own.client.ownSeats.value, own.client.differences, own.view.host]).toEqual([[0], 0, own.id]);
  });

  test("a reload, with the whole replay", async () => {
    const { server, players, hosted } = await playing();
    const { token, code } = players[0].client.welcome.value;
    players[0].isFrozen = true;
    players[0].line.cut();
    const again = server.addPlayer({ code, token, line: farLine() });
    await server.until(() => again.match?.runner.state.tick > hosted.log.state.tick, 500);
    for (const player of [again, players[1]]) player.send("votePause", true);
    await server.run(500);
    expect(again.client.ownSeats.value).toEqual([0]);
    expect(again.match.log.replay()).toEqual(hosted.log.replay());
  });
});

describe("a result", () => {
  /** From the second seat's entry, this shoots through the wall into the base. */
  const AT_BASE = { move: "left", fire: true };

  test("is shown once when it is confirmed", async () => {
    const { server, players, hosted } = await playing();
    players[1].input = AT_BASE;
    await server.until(() => players.every(({ match }) => match.runner.outcome === "lost"));
    await server.run(100);
    for (const { events, match } of players) {
      expect(events.filter(({ type }) => type === "baseRuined")).toHaveLength(1);
      expect(hashOfState(match.runner.state)).toBe(hashOfState(hosted.log.state));
    }
  });
});

describe("an order", () => {
  const BUILD = { type: "build", slot: 0, tower: "legend" };
  const builtBy = ({ events }) => events.filter(({ type }) => type === "built").length;

  test.for([0, 1000])("shows at once, stays, and is shown once, with a stall of %i ms", async (stallMs) => {
    const { server, players } = await playing(2, DEFENCE);
    const { runner } = players[0].match;
    players[0].line.stalledUntilMs = server.now() + stallMs;
    runner.order(BUILD);
    const endMs = server.now() + 2000;
    await server.until(() => runner.state.towers.length !== 1 || server.now() > endMs);
    expect(players.map(({ match }) => match.runner.state.towers.length)).toEqual([1, 1]);
    expect(players.map(builtBy)).toEqual([1, 1]);
  });

  test("works in a pause, for all to see", async () => {
    const { server, players } = await playing(2, DEFENCE);
    for (const player of players) player.send("votePause", true);
    await server.run(500);
    players[0].match.runner.order(BUILD);
    await server.run(500);
    expect(players.map(({ match }) => match.runner.state.towers.length)).toEqual([1, 1]);
    expect(players.map(builtBy)).toEqual([1, 1]);
  });

  test("that loses a race for a slot is taken back", async () => {
    const { server, players, hosted } = await playing(2, DEFENCE);
    players[0].match.runner.order(BUILD);
    await server.run(60);
    players[1].match.runner.order({ ...BUILD, tower: "rattler" });
    await server.run(500);
    for (const { match } of players) expect(match.runner.state.money).toBe(hosted.log.state.money);
    expect(players[1].match.runner.state.towers.map(({ kind }) => kind)).toEqual(["legend"]);
  });
});

test("when the server is lost, a page keeps the match so far", async () => {
  const { server, players } = await playing();
  server.kill();
  await server.until(() => players[0].ending);
  const { log } = players[0].match;
  expect(players[0].ending).toBe("serverGone");
  expect((await checkReplay(log.simulation, log.replay())).length).toBeGreaterThan(40);
});

test("a server that cannot be reached is given up, and can be tried again", async () => {
  const { server, players } = await playing();
  const [own] = players;
  own.line.isDown = true;
  own.line.close();
  await server.until(() => own.ending, 16_000);
  expect(own.ending).toBe("serverGone");
  own.line.isDown = false;
  own.client.connection.reconnect();
  await server.run(500);
  expect([own.client.connection.status.value, own.client.ownSeats.value]).toEqual(["connected", [0]]);
});
