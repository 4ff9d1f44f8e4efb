import { describe, expect, test, vi } from "vitest";
import { IDLE_MS, MOST_MEMBERS, RETURN_MS, VOTE_MS } from "../../../src/engine/net/limits.ts";
import { ROOM_GAMES } from "../../../src/games/room-rules.ts";
import { Line, SimulatedServer } from "../../support/simulated-room.ts";
import { packChoice } from "../online/large-choices.ts";

const tanks = (settings) => ({
  game: "tanks",
  settings: { mode: "campaign", rules: "standard", difficulty: "normal", ...settings },
});

async function inLobby(count, games) {
  const server = new SimulatedServer({ games });
  const players = await server.gather(count);
  const [host] = players;
  const { code } = host.client.connection;
  const say = (player, type, payload) => {
    player.send(type, payload);
    return server.run(150);
  };
  const join = async (options) => {
    const player = server.addPlayer({ code, ...options });
    await server.run(150);
    return player;
  };
  /** Long waits need no frames. */
  const skip = async (ms) => {
    for (let left = ms; left > 0; left -= 900) {
      server.ownMs += 900;
      await server.run(20);
    }
  };
  await server.run(150);
  return { server, players, host, say, join, skip };
}

async function inPlay(count, choice, games) {
  const room = await inLobby(count, games);
  await room.server.start(room.players, choice);
  /** From the second seat's entry, this shoots through the wall into the base. */
  const lose = async () => {
    room.players[1].input = { move: "left", fire: true };
    await room.server.until(() => room.host.match.runner.outcome === "lost");
    room.players[1].input = {};
  };
  return { ...room, lose };
}

const goAway = (player) => {
  player.isFrozen = true;
  player.line.close();
  player.line.isDown = true;
};

describe("the lobby", () => {
  test("seats the first four, and the fifth when one of them would rather watch", async () => {
    const { players, host, say } = await inLobby(5);
    expect(host.view.seats).toEqual([1, 2, 3, 4]);
    await say(players[1], "wantSeats", 0);
    expect(host.view.seats).toEqual([1, 3, 4, 5]);
  });

  test("gives a person a bot's seat, and one machine two", async () => {
    const { host, say, join } = await inLobby(1);
    for (let bots = 0; bots < 4; bots++) await say(host, "addBot");
    expect([host.view.seats, host.denials]).toEqual([[1, "bot", "bot", "bot"], ["noFreeSeat"]]);
    await say(await join(), "wantSeats", 2);
    await say(host, "swapSeats", [1, 3]);
    await say(host, "removeBot", 3);
    await say(host, "removeBot", 0);
    expect(host.view.seats).toEqual([1, 2, 2]);
  });

  test("is run by the host alone", async () => {
    const { players, host, say } = await inLobby(2);
    const before = structuredClone([host.view, host.client.choice.value]);
    const orders = {
      addBot: null,
      removeBot: 0,
      swapSeats: [0, 1],
      remove: 1,
      lock: true,
      start: null,
      toLobby: null,
    };
    for (const [type, payload] of Object.entries({ ...orders, choose: tanks({ mode: "versus" }) }))
      await say(players[1], type, payload);
    expect([host.view, host.client.choice.value]).toEqual(before);
    expect(players[1].denials).toEqual(Array(8).fill("notHost"));
  });

  test("refuses settings that its game does not know, and keeps the last good ones", async () => {
    const { host, say } = await inLobby(1);
    await say(host, "choose", tanks({ stage: 3 }));
    await say(host, "choose", tanks({ stage: 36 }));
    await say(host, "choose", { game: "chess", settings: {} });
    expect(host.denials).toEqual(["badSettings", "badSettings"]);
    expect(host.client.choice.value).toEqual(tanks({ stage: 3 }));
  });

  test("is sent a pack once, and sends it on once, however often the other settings change", async () => {
    const { server, host, players, join } = await inLobby(2);
    const [received, sent] = [vi.spyOn(host.room, "receive"), vi.spyOn(host.room.members, "broadcast")];
    const choose = async (...choices) => {
      for (const choice of choices) host.client.choose(choice);
      await server.run(50);
      expect(players[1].client.choice.value).toEqual(choices.at(-1));
    };
    for (const stage of [1, 2, 3]) await choose(packChoice(stage, 5));
    const packsIn = (messages) => JSON.stringify(messages).match(/"stages"/g).length;
    expect([packsIn(received.mock.calls), packsIn(sent.mock.calls)]).toEqual([1, 1]);
    expect((await join()).client.choice.value).toEqual(packChoice(3, 5));
    // There and back, before the room has answered.
    await choose(packChoice(1, 4), packChoice(5, 5));
  });

  test("gives no ping for a newcomer until there is one, and then at once", async () => {
    const { server, host } = await inLobby(1);
    const far = server.addPlayer({ code: host.client.connection.code, line: new Line({ roundTripMs: 150 }) });
    await server.until(() => host.client.pings.value.has(far.id), 600);
    expect(host.client.pings.value.get(far.id)).toBeGreaterThanOrEqual(150);
  });

  test("keeps a name to one short line", async () => {
    const { host, say } = await inLobby(1);
    await say(host, "name", "\u202e<b>a\n\tb</b> and so on and on");
    expect(host.view.members[0].name).toBe("<b>a b</b> and s");
  });

  test("starts one match at a double press, and takes its own bot away afterwards", async () => {
    const { host, say } = await inLobby(1);
    await say(host, "choose", tanks({ mode: "versus" }));
    await say(host, "start");
    await say(host, "start");
    expect([host.match.id, host.view.seats]).toEqual([1, [1, "bot"]]);
    await say(host, "toLobby");
    expect([host.match, host.view.seats]).toEqual([undefined, [1]]);
  });
});

describe("entering", () => {
  test("is refused to another version, past the last place, and while locked", async () => {
    const { host, say, join } = await inLobby(MOST_MEMBERS - 1);
    expect((await join({ version: "other" })).ending).toBe("otherVersion");
    await say(host, "lock", true);
    expect((await join()).ending).toBe("locked");
    await say(host, "lock", false);
    expect([(await join()).ending, (await join()).ending]).toEqual([undefined, "full"]);
  });

  test("is refused to someone who was removed, from any of their tabs", async () => {
    const { players, host, say, join } = await inLobby(2);
    const { token } = players[1].client.welcome.value;
    await say(host, "remove", 2);
    expect([players[1].ending, host.view.seats]).toEqual(["removed", [1]]);
    expect([(await join({ token })).ending, (await join({ earlierTokens: [token] })).ending]).toEqual([
      "removed",
      "removed",
    ]);
  });

  test("with another tab's token takes its place only if it is empty", async () => {
    const { server, players, join } = await inLobby(2);
    const earlierTokens = [players[1].client.welcome.value.token];
    expect((await join({ earlierTokens })).id).toBe(3);
    goAway(players[1]);
    await server.run(50);
    expect((await join({ earlierTokens })).id).toBe(2);
  });

  test("with the same tab's token passes a lock, and tells the older connection", async () => {
    const { players, host, say, join } = await inLobby(2);
    await say(host, "lock", true);
    const again = await join({ token: players[1].client.welcome.value.token });
    expect([again.id, players[1].ending]).toEqual([2, "openElsewhere"]);
  });
});

describe("a try to connect that was held up, and arrives after the next", () => {
  /** Holds the next try of the next player, until the function that it returns is called. */
  function holdingLine(server) {
    const connect = server.connectBy();
    const line = { isHolding: false, release: undefined };
    vi.spyOn(server, "connectBy").mockReturnValueOnce(async (...what) => {
      if (line.isHolding)
        await new Promise((resolve) => Object.assign(line, { isHolding: false, release: resolve }));
      return connect(...what);
    });
    return line;
  }

  test.for(["the first", "a later one"])("takes no place, if it was %s", async (which) => {
    const { server, host, join } = await inLobby(1);
    const line = holdingLine(server);
    line.isHolding = which === "the first";
    const guest = await join();
    if (which !== "the first") {
      line.isHolding = true;
      guest.client.connection.reconnect();
    }
    await server.until(() => guest.client.connection.status.value === "connected");
    line.release();
    await server.run(150);
    expect([guest.ending, host.view.seats, host.room.peopleCount]).toEqual([undefined, [1, 2], 2]);
  });
});

describe("a call", () => {
  const heardBy = ({ calls }) => calls.map(({ call, seat }) => `${call} ${seat}`);

  test("in versus is not sent to a rival, unless it is thanks or sorry", async () => {
    const { players, host, say } = await inPlay(5, tanks({ mode: "versus" }));
    for (const call of ["attack", "thanks"]) await say(host, "call", { call });
    const [all, polite] = [["attack 0", "thanks 0"], ["thanks 0"]];
    expect(players.map(heardBy)).toEqual([all, polite, all, polite, all]);
  });

  test("comes from the caller's own seat, and marks nothing if they have none", async () => {
    const { players, host, say, join } = await inPlay(2);
    const at = { x: 1, y: 2 };
    for (const player of [players[1], await join()]) await say(player, "call", { call: "here", seat: 0, at });
    expect(host.calls).toEqual([
      { call: "here", member: 2, seat: 1, at },
      { call: "here", member: 3 },
    ]);
  });
});

describe("in a match", () => {
  test("a machine moves only its own seats", async () => {
    const { server, players, host, join } = await inPlay(2);
    const watcher = await join();
    for (const player of [players[1], watcher]) player.send("input", [host.match.id, 0, 0, 1]);
    host.send("input", [host.match.id + 1, 0, 0, 1]);
    await server.run(500);
    expect(host.match.log.replay().parts[0].codes).toEqual([0]);
  });

  test("a spectator gives no orders", async () => {
    const { server, host, join } = await inPlay(1, {
      game: "defence",
      settings: { stage: 1, endless: false },
    });
    const watcher = await join();
    watcher.send("order", [host.match.id, 0, 2]);
    await server.run(500);
    expect(host.match.log.state.towers).toEqual([]);
    host.send("order", [host.match.id, 0, 2]);
    await server.run(500);
    expect(host.match.log.state.towers).toHaveLength(1);
  });

  test("a spectator's cursor is shown to nobody, not even to those who come later", async () => {
    const { host, say, join } = await inPlay(1);
    await say(host, "cursor", 3);
    await say(await join(), "cursor", 4);
    for (const { client } of [host, await join()]) expect([...client.cursors.value]).toEqual([[1, 3]]);
  });

  test("the votes of someone who is removed go with them", async () => {
    const { server, players, host, say, lose } = await inPlay(3);
    await say(players[2], "votePause", true);
    await lose();
    await say(players[2], "voteNext", { match: 1 });
    expect(host.view).toMatchObject({ pauseVotes: [3], nextVotes: [{ member: 3 }] });
    await say(host, "remove", 3);
    expect(host.view).toMatchObject({ pauseVotes: [], nextVotes: [] });
    await server.run(VOTE_MS);
    expect(host.match.id).toBe(1);
  });

  test("a vote that is sent again and again does not make the game read its pack each time", async () => {
    const voteMs = vi.fn(ROOM_GAMES[0].voteMs);
    const { host, say, lose } = await inPlay(2, undefined, [{ ...ROOM_GAMES[0], voteMs }]);
    await lose();
    for (const choice of "abc") await say(host, "voteNext", { match: 1, choice });
    expect([voteMs.mock.calls.length, host.view.nextVotes]).toEqual([1, [{ member: 1, choice: "c" }]]);
  });

  test("someone who comes late watches, and plays in the next", async () => {
    const { players, host, say, join, lose } = await inPlay(2);
    const late = await join();
    await lose();
    expect([late.client.ownSeats.value, late.match.log.replay()]).toEqual([[], host.match.log.replay()]);
    for (const player of players) await say(player, "voteNext", { match: 1 });
    expect([late.client.ownSeats.value, late.match.log.state.players.length]).toEqual([[2], 3]);
  });

  test("the result waits a while for a slow player, and not at all for a hidden one", async () => {
    const { server, players, host, say, lose } = await inPlay(2);
    await lose();
    await say(host, "voteNext", { match: 1 });
    await server.run(VOTE_MS - 400);
    expect(host.match.id).toBe(1);
    await server.run(500);
    await say(host, "voteNext", { match: 1 });
    expect([host.match.id, host.view.nextVotes]).toEqual([2, []]);
    await lose();
    players[1].isHidden = true;
    await server.run(3500);
    await say(host, "voteNext", { match: 2 });
    expect(host.match.id).toBe(3);
  });

  test("a pause takes both of two, and either can end it", async () => {
    const { server, players, host, say } = await inPlay(2);
    const ticksIn = async (ms) => {
      const before = host.match.log.position;
      await server.run(ms);
      return host.match.log.position - before;
    };
    await say(host, "votePause", true);
    expect(await ticksIn(500)).toBeGreaterThan(25);
    await say(players[1], "votePause", true);
    expect(await ticksIn(5000)).toBe(0);
    await say(players[1], "votePause", true);
    expect(await ticksIn(1000)).toBe(0);
    expect(await ticksIn(1000)).toBeGreaterThan(20);
  });

  test("the speed is one of the game's own", async () => {
    const { server, host, say } = await inPlay(1, {
      game: "defence",
      settings: { stage: 1, endless: false },
    });
    await say(host, "speed", 4);
    await say(host, "speed", 7);
    const before = host.match.runner.state.tick;
    await server.run(1000);
    expect(host.match.runner.state.tick - before).toBeCloseTo(240, -1.5);
  });

  test("the room outlives its host, whose seat goes to the bot", async () => {
    const { server, players, host } = await inPlay(2);
    host.client.leave();
    await server.run(150);
    expect(players[1].view).toMatchObject({ host: 2, seats: ["bot", 2] });
  });

  test("a host who has gone without a word is replaced until they are back", async () => {
    const { server, players, host } = await inPlay(2);
    goAway(host);
    await server.run(5500);
    expect(players[1].view).toMatchObject({ host: 2, seats: [1, 2] });
    host.isFrozen = host.line.isDown = false;
    await server.until(() => players[1].view.host === 1, 3000);
  });
});

describe("limits", () => {
  test("too many messages end that connection, and no other", async () => {
    const { server, players, host } = await inPlay(2);
    for (let count = 0; count < 30; count++) players[1].send("call", { call: "help" });
    await server.run(150);
    expect([players[1].ending, host.ending]).toEqual(["tooFast", undefined]);
  });

  test("two seats that change their keys at every tick are within them", async () => {
    const { server, host, say } = await inLobby(1);
    await say(host, "wantSeats", 2);
    host.read = ({ tick }) => ({ move: tick % 2 ? "up" : "down" });
    await server.start([host]);
    await server.run(12_000);
    expect(host.ending).toBeUndefined();
    expect(host.match.log.replay().parts[0].codes.length).toBeGreaterThan(600);
  });

  test("an empty room ends once nobody can come back", async () => {
    const { server, host, skip } = await inLobby(1);
    goAway(host);
    await skip(RETURN_MS * 0.9);
    expect(server.rooms.size).toBe(1);
    await skip(RETURN_MS * 0.1);
    expect(server.rooms.size).toBe(0);
  });

  test("a room in which nobody does anything ends, counted from its last newcomer", async () => {
    const { host, skip, join } = await inLobby(1);
    await skip(IDLE_MS * 0.2);
    await join();
    await skip(IDLE_MS * 0.9);
    host.client.connection.reconnect();
    expect(host.ending).toBeUndefined();
    await skip(IDLE_MS * 0.1);
    expect(host.ending).toBe("idle");
  });
});
