import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ROOM_GAMES } from "../../../src/games/room-rules.ts";
import { Inbox } from "../../../src/server/online/inbox.ts";
import * as limits from "../../../src/server/online/server-limits.ts";
import { SocketPeer } from "../../../src/server/online/socket-peer.ts";
import { Turns } from "../../../src/server/online/turns.ts";
import { until } from "../../support/real-room.ts";
import { packChoice } from "./large-choices.ts";
import { frameOf, messageIn, testServer } from "./raw-client.ts";

const deep = (depth) => "[".repeat(depth) + "]".repeat(depth);

test("a frame that is no message of ours ends its sender's connection, and nobody else's", async () => {
  const server = await testServer();
  const host = await server.join();
  const cases = [
    ["empty", Buffer.of(), "badMessage"],
    ["text", "hello", "badMessage"],
    ["a second greeting", Buffer.of(10), "badMessage"],
    ["a type that is cut short", Buffer.of(13, 0xdb, 255, 255, 255), "badMessage"],
    ["MessagePack for a huge array", Buffer.of(13, 0, 0xdd, 255, 255, 255, 255), "badMessage"],
    ["broken JSON", frameOf('["ping",'), "badMessage"],
    ["an inherited type", frameOf('["constructor",null]'), "badMessage"],
    ["deep nesting", frameOf(`["choose",${deep(100_000)}]`), "badMessage"],
    ["a long name", frameOf(`["name","${"a".repeat(limits.MOST_MESSAGE_BYTES)}"]`), "tooLarge"],
  ];
  for (const [name, frame, ending] of cases) {
    const guest = await server.join(host.code);
    guest.socket.send(frame);
    expect(await guest.ending(), name).toBe(ending);
  }
  const rude = await server.open(await server.reserve(host.code));
  rude.send("start");
  expect(await rude.ending()).toBe("badMessage");

  for (const game of ["tanks", "defence"])
    host.socket.send(frameOf(`["choose",{"game":"${game}","settings":{"stage":${deep(900)}}}]`));
  await until(() => host.all("denied").length === 2);
  expect(await server.health()).toEqual({ rooms: 1, players: 1 });
});

test("whatever bytes a socket sends, it is answered or closed, and no room fails", async () => {
  const server = await testServer();
  const bystander = await server.join();
  const logged = vi.spyOn(console, "error");
  onTestFinished(() => logged.mockRestore());
  const bytes = fc.uint8Array({ maxLength: 40 }).map((each) => Buffer.from(each));
  const type = fc.constantFrom(
    "ping",
    "input",
    "order",
    "choose",
    "name",
    "call",
    "cursor",
    "start",
    "resync",
  );
  const frame = fc.oneof(
    bytes,
    fc.tuple(fc.integer({ min: 9, max: 17 }), bytes).map(([code, rest]) => Buffer.of(code, ...rest)),
    bytes.map(frameOf),
    fc.tuple(type, fc.jsonValue()).map((message) => frameOf(JSON.stringify(message))),
  );
  const property = fc.asyncProperty(frame, fc.nat(5), async (sent, way) => {
    const player = await server.join();
    // One in six goes past the WebSocket's own framing.
    if (way === 0) player.socket._socket.end(sent);
    else player.socket.send(sent);
    if (way > 0 && !(await player.isAnswered())) expect(await player.ending()).toBe("badMessage");
    player.socket.terminate();
  });
  await fc.assert(property, { seed: 1985, numRuns: 60 });
  expect(await bystander.isAnswered()).toBe(true);
  expect(logged).not.toHaveBeenCalled();
});

test("too many messages, and too many bytes that never make a message, are too fast", async () => {
  const server = await testServer();
  const host = await server.join();
  const [talker, pinger] = [await server.join(host.code), await server.join(host.code)];
  for (let count = 0; count < 30; count++) talker.send("call", { call: "help" });
  expect(await talker.ending()).toBe("tooFast");

  const pong = Buffer.concat([Buffer.of(0x8a, 0x80 + 125, 0, 0, 0, 0), Buffer.alloc(125)]);
  pinger.socket._socket.write(
    Buffer.alloc(pong.length * Math.ceil(limits.SOCKET_BYTES.burst / pong.length), pong),
  );
  expect(await until(() => pinger.all("ended")[0])).toBe("tooFast");
  expect(await host.isAnswered()).toBe(true);
});

test("a socket that does not read is told so and closed, before more piles up", () => {
  const socket = {
    ...{ readyState: 1, OPEN: 1, bufferedAmount: limits.MOST_UNSENT_BYTES },
    send: vi.fn(() => socket.bufferedAmount++),
    close: () => (socket.readyState = 2),
  };
  const peer = new SocketPeer(socket);
  for (let count = 0; count < 3; count++) peer.send(["lobby", null]);
  expect(socket.send.mock.calls.map(([frame]) => messageIn(frame))).toEqual([
    ["lobby", null],
    ["ended", "tooSlow"],
  ]);
  expect(peer.isOpen).toBe(false);
});

test("a page that only its browser answers for stays, and a dead connection goes", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const server = await testServer().finally(() => onTestFinished(() => void vi.useRealTimers()));
  const hidden = await server.join();
  const dead = await server.join(hidden.code);
  dead.socket.pause();
  for (let pings = 0; pings <= limits.MOST_MISSED_PINGS; pings++) {
    expect(await server.health()).toMatchObject({ players: 2 });
    const pinged = new Promise((resolve) => hidden.socket.once("ping", resolve));
    vi.advanceTimersByTime(limits.PING_MS);
    await pinged;
  }
  await until(async () => (await server.health()).players === 1);
  expect(await hidden.isAnswered()).toBe(true);
  await server.stop();
});

test.each(["firstSetup", "createBot"])(
  "a fault in %s ends that room alone, and its log has no name",
  async (part) => {
    const fail = () => {
      throw new TypeError("Ann\n    at home");
    };
    const server = await testServer({ games: [{ ...ROOM_GAMES[0], [part]: fail }] });
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const [host, bystander] = [await server.join(undefined, { name: "Ann" }), await server.join()];
    host.send("addBot");
    host.send("start");
    await host.isAnswered();
    server.clock.ms += 2900;
    expect(await host.ending()).toBe("serverGone");
    expect(await bystander.isAnswered()).toBe(true);
    expect(await server.health()).toEqual({ rooms: 1, players: 1 });
    expect(logged.mock.calls).toEqual([
      [expect.stringMatching(/^brick-and-steel: A room has failed \(TypeError\)\.\n +at /)],
    ]);
    expect(logged.mock.calls.join()).not.toMatch(new RegExp(`Ann|at home|${host.code}`));
  },
);

describe("large choices", () => {
  function inboxWithTurns() {
    const [delivered, turns] = [[], []];
    const inbox = new Inbox({
      deliver: (contents) => delivered.push(contents[0] === "choose" ? contents[1].settings.stage : contents),
      hasHadLargeChoice: () => true,
      awaitTurn: (work) => turns.push(work),
    });
    const send = (...message) => inbox.receive(frameOf(JSON.stringify(message)));
    return { delivered, turns, send, choose: (stage) => send("choose", packChoice(stage, 4)) };
  }

  test("the latest of a row counts, what follows keeps its order, and pings pass", () => {
    const { delivered, turns, send, choose } = inboxWithTurns();
    [1, 2].forEach(choose);
    send("addBot", null);
    send("start", null);
    choose(3);
    send("ping", 0);
    expect([delivered, turns.length]).toEqual([[["ping", 0]], 1]);
    turns.shift()();
    expect(delivered.slice(1)).toEqual([2, ["addBot", null]]);
    turns.shift()();
    expect(delivered.slice(3)).toEqual([["start", null]]);
    turns.shift()();
    send("lock", true);
    expect([delivered.slice(4), turns]).toEqual([[3, ["lock", true]], []]);
  });

  test("a small choice that keeps a pack waits for its turn, and never takes the place of that pack", () => {
    const { delivered, turns, send, choose } = inboxWithTurns();
    choose(1);
    for (let stage = 2; stage <= 20; stage++) send("choose", { settings: { stage }, keeps: "pack" });
    turns.shift()();
    expect(delivered).toEqual([1]);
    turns.shift()();
    expect([delivered, turns]).toEqual([[1, 20], []]);
  });

  test.each([
    [limits.MOST_WAITING_TURNS, ({ send, choose }) => [send("lock", true), choose(1)]],
    [limits.MOST_WAITING_MESSAGES, ({ send }) => send("lock", true)],
  ])("no more than %i wait", (most, add) => {
    const inbox = inboxWithTurns();
    inbox.choose(1);
    for (let count = 1; count < most; count++) add(inbox);
    expect(inbox.delivered).toEqual([]);
    add(inbox);
    expect(inbox.delivered).toEqual(["tooFast"]);
  });

  test("they rest nine times as long as they took, and addresses take turns", () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const [turns, done] = [new Turns(), []];
    const startMs = performance.now();
    for (const address of "aaaab")
      turns.add(address, () => {
        done.push(`${address} ${performance.now() - startMs}`);
        vi.advanceTimersByTime(10);
      });
    vi.runAllTimers();
    expect(done).toEqual(["a 0", "a 100", "b 200", "a 300", "a 400"]);
  });
});
