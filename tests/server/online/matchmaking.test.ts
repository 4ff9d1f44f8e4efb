import { once } from "node:events";
import { connect } from "node:net";
import { matchMaker } from "@colyseus/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ENDINGS } from "../../../src/engine/net/refusal.ts";
import { CREATE_PATH, JOIN_PATH } from "../../../src/engine/net/wire.ts";
import { MOST_BODY_BYTES, RESERVATION_MS, WRONG_TRIES } from "../../../src/server/online/server-limits.ts";
import { until } from "../../support/real-room.ts";
import { from, JOIN, testServer } from "./raw-client.ts";

const many = (count, make) => Promise.all(Array.from({ length: count }, (_, at) => make(at)));
const countOf = (answers, ending) => answers.filter(({ error }) => error === ending).length;
const connectTo = (url) => connect(Number(new URL(url).port), "127.0.0.1").on("error", () => {});
const closeOf = (stream) => new Promise((resolve) => stream.resume().once("close", resolve));

test("none of Colyseus's other routes is served, and a reservation tells only the way to the room", async () => {
  const server = await testServer({ site: (_, response) => response.writeHead(404).end() });
  const { code } = await server.join();
  for (const path of ["joinOrCreate/room", "join/room", `reconnect/${code}`, "create/other", "room", ""]) {
    expect(await server.post(`matchmake/${path}`, JSON.stringify(JOIN)), path).toMatchObject({ status: 404 });
    expect((await fetch(`${server.url}matchmake/${path}`)).status, path).toBe(404);
  }
  const { room, headers } = await server.reserve(code);
  expect(room).toEqual({ name: "room", roomId: code, processId: expect.any(String) });
  expect(headers).not.toHaveProperty("access-control-allow-origin");
});

describe("bodies", () => {
  test("one that is too large is refused before it has ended", async () => {
    const stream = connectTo((await testServer()).url);
    stream.write(`POST /${CREATE_PATH} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000000000\r\n\r\n`);
    stream.write(" ".repeat(MOST_BODY_BYTES + 1));
    expect(Buffer.concat(await stream.toArray()).toString()).toMatch(/^HTTP\/1.1 413 .*"tooLarge"/s);
  });

  test("whatever is posted gets a refusal of ours, and makes no room", async () => {
    const server = await testServer();
    const body = fc.oneof(
      fc.uint8Array({ maxLength: 200 }).map((bytes) => Buffer.from(bytes)),
      fc.json(),
      fc.jsonValue().map((earlierTokens) => JSON.stringify({ ...JOIN, name: 1, earlierTokens })),
      fc.constantFrom("[".repeat(4000), '{"__proto__":{"version":1}}', ""),
    );
    const path = fc.oneof(
      fc.constant(CREATE_PATH),
      fc.webSegment().map((text) => JOIN_PATH + text),
    );
    const property = fc.asyncProperty(path, body, async (...sent) => {
      expect(await server.post(...sent)).toMatchObject({ status: 400, error: "badMessage" });
    });
    await fc.assert(property, { seed: 1985, numRuns: 100 });
    for (const code of ["__proto__", "constructor", "%", "..%2F", "B".repeat(5000)])
      expect(ENDINGS).toContain((await server.reserve(code)).error);
    expect(await server.health()).toEqual({ rooms: 0, players: 0 });
  });

  test("damaged requests and upgrades leave a room alone", async () => {
    const server = await testServer({ trustsProxy: true });
    const player = await server.join();
    const common = "Host: localhost\r\nOrigin: http://localhost\r\nX-Forwarded-For: [2001:db8::1%a]:1\r\n";
    const whole = fc.constantFrom(
      `POST /${JOIN_PATH}BBBBBBBB HTTP/1.1\r\n${common}Content-Length: 2\r\n\r\n{}`,
      `GET /p/${player.code}?sessionId=constructor HTTP/1.1\r\n${common}Connection: Upgrade\r\nUpgrade: websocket\r\n\r\n`,
    );
    const property = fc.asyncProperty(
      whole,
      fc.nat(170),
      fc.nat(9),
      fc.string(),
      async (text, at, cut, put) => {
        await closeOf(connectTo(server.url).end(text.slice(0, at) + put + text.slice(at + cut)));
      },
    );
    await fc.assert(property, { seed: 1985, numRuns: 150 });
    expect(await player.isAnswered()).toBe(true);
  });
});

describe("origins", () => {
  const foreign = { Origin: "https://other.example" };

  test("another site's page can neither ask for a seat nor take one", async () => {
    const server = await testServer();
    const own = { Origin: new URL(server.url).origin };
    expect(await server.reserve(undefined, { headers: foreign })).toMatchObject({
      status: 403,
      error: "wrongOrigin",
    });
    const reservation = await server.reserve(undefined, { headers: own });
    expect(await server.open(reservation, foreign)).toBe(403);
    expect(await server.open(reservation, own)).toHaveProperty("socket");
    expect(await server.open(reservation, own)).toBe(404);
  });

  test("a seat may be taken under another host name by the page that asked for it", async () => {
    const server = await testServer({ trustsProxy: true });
    const reservation = await server.reserve(undefined, { headers: { ...foreign, Host: "other.example" } });
    expect(await server.open(reservation, { Origin: "https://third.example" })).toBe(403);
    expect(await server.open(reservation, foreign)).toHaveProperty("socket");
  });
});

describe("guessing", () => {
  test("wrong tries run out even when made at once, and then a right code looks like a wrong one", async () => {
    const server = await testServer({ trustsProxy: true });
    const school = from("192.0.2.1");
    const member = await server.join(undefined, school);
    const answers = await many(WRONG_TRIES.burst + 5, () => server.reserve("BBBBBBBB", school));
    expect([countOf(answers, "unknown"), countOf(answers, "tooManyTries")]).toEqual([WRONG_TRIES.burst, 5]);
    const refused = { status: 429, error: "tooManyTries" };
    expect(await server.reserve(member.code, school)).toMatchObject(refused);
    const stranger = (await server.join()).all("welcome")[0];
    expect(await server.reserve(member.code, { ...school, token: stranger.token })).toMatchObject(refused);

    const { token } = member.all("welcome")[0];
    expect(await server.reserve(member.code, { ...school, token })).toHaveProperty("sessionId");
    expect(await server.reserve(member.code, from("192.0.2.2"))).toHaveProperty("sessionId");
    server.clock.ms += 1001 / WRONG_TRIES.perSecond;
    expect(await server.reserve(member.code, school)).toHaveProperty("sessionId");
  });

  test("a socket without a seat learns nothing of a room, and counts as a wrong try", async () => {
    const server = await testServer();
    const { room } = await server.reserve();
    const roomIds = [room.roomId, "BBBBBBBB", "__proto__"];
    const statuses = await many(WRONG_TRIES.burst, (at) =>
      server.open({ room: { ...room, roomId: roomIds[at % 3] }, sessionId: at % 2 ? "guess" : "toString" }),
    );
    expect(new Set(statuses)).toEqual(new Set([404]));
    expect(await server.reserve(room.roomId)).toMatchObject({ error: "tooManyTries" });
  });
});

describe("capacity", () => {
  test("rooms are limited for each address and in all, until one ends", async () => {
    const server = await testServer({ trustsProxy: true, capacity: { rooms: 3, roomsPerAddress: 2 } });
    const first = await server.join(undefined, from("192.0.2.1"));
    expect(countOf(await many(4, () => server.reserve(undefined, from("192.0.2.1"))), "tooManyRooms")).toBe(
      3,
    );
    expect(countOf(await many(2, () => server.reserve(undefined, from("192.0.2.2"))), "serverFull")).toBe(1);
    first.send("leave");
    await first.closed;
    expect(await server.reserve(undefined, from("192.0.2.1"))).toHaveProperty("sessionId");
  });

  test("a forwarded address is no way round a limit without --trust-proxy", async () => {
    const server = await testServer({ capacity: { roomsPerAddress: 1 } });
    await server.reserve(undefined, from("192.0.2.1"));
    expect(await server.reserve(undefined, from("192.0.2.2"))).toMatchObject({ error: "tooManyRooms" });
  });

  test("sockets, requests and connections are limited for each address", async () => {
    const server = await testServer({ capacity: { socketsPerAddress: 2 } });
    const { code, socket } = await server.join();
    const [second, third] = await many(2, () => server.reserve(code));
    await server.open(second);
    expect(await server.open(third)).toBe(429);
    expect(await server.reserve(code)).toMatchObject({ error: "tooManyPlayers" });
    expect(await server.reserve(code)).toMatchObject({ error: "tooFast" });
    socket.close();
    await until(async () => (await server.health()).players === 0);
    server.clock.ms += 5000;
    expect(await server.reserve(code)).toHaveProperty("sessionId");

    const idle = await many(16, () => connectTo(server.url));
    await Promise.all(idle.map((stream) => once(stream, "connect")));
    await closeOf(connectTo(server.url));
  });

  test("a room that nobody enters ends, and so does a socket that never answers", async () => {
    const server = await testServer();
    const { room } = await server.reserve();
    const host = await server.join();
    const silent = await server.open(await server.reserve(host.code));
    server.clock.ms += RESERVATION_MS + 1;
    await silent.closed;
    expect(await server.health()).toEqual({ rooms: 1, players: 1 });
    expect(await server.reserve(room.roomId)).toMatchObject({ error: "unknown" });
    expect(matchMaker.getLocalRoomById(room.roomId)).toBeUndefined();
  });

  test("Colyseus lets go of a room that ends with a seat still reserved", async () => {
    const server = await testServer();
    const host = await server.join();
    const [reserved, arriving] = [
      await server.reserve(host.code),
      await server.open(await server.reserve(host.code)),
    ];
    host.send("leave");
    expect(await arriving.ending()).toBe("ended");
    expect(matchMaker.getLocalRoomById(host.code)).toBeUndefined();
    expect(await server.open(reserved)).toBe(404);
  });
});
