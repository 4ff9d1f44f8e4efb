// The page's own client against the real server.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { connectToServer } from "../../../src/engine/net/colyseus-connect.ts";
import { Refusal } from "../../../src/engine/net/refusal.ts";
import { readRoomCode } from "../../../src/engine/net/room-code.ts";
import { MOST_CHOICE_BYTES } from "../../../src/server/online/server-limits.ts";
import { joinRealRoom, until } from "../../support/real-room.ts";
import { LARGEST_MAP_CHOICE, packChoice } from "./large-choices.ts";
import { JOIN, testServer } from "./raw-client.ts";

const endingOf = (client) => until(() => client.connection.ending.value);
const tryToCreate = (url) =>
  connectToServer(url)(undefined, JOIN, { onMessage() {}, onClose() {} }).catch((error) => error);

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

test("two players meet by a code, play to the server's hashes, and hear when it stops", async () => {
  const lateness = [];
  const { url, clock, health, stop } = await testServer({ noteLateness: (ms) => lateness.push(ms) });
  const host = await joinRealRoom(url, undefined, { name: "Ann" });
  const { code } = host.connection;
  expect(readRoomCode(code)).toBe(code);
  const guest = await joinRealRoom(url, code, { name: "Bo" });
  expect(guest.view.value.members.map(({ name }) => name)).toEqual(["Ann", "Bo"]);
  expect(await health()).toEqual({ rooms: 1, players: 2 });

  host.send(["start", null]);
  await until(() => guest.match.value);
  clock.ms = guest.view.value.clock.atMs + 2100;
  await until(() => guest.match.value.hashes.length >= 2 && host.match.value.hashes.length >= 2);
  expect([host.differences, guest.differences]).toEqual([0, 0]);
  expect(lateness.length).toBeGreaterThanOrEqual(120);

  await stop();
  expect([await endingOf(host), await endingOf(guest)]).toEqual(["serverStopping", "serverStopping"]);
});

test("each refusal reaches the page as its ending", async () => {
  const { url, health } = await testServer();
  const host = await joinRealRoom(url);
  const { code } = host.connection;
  expect(await endingOf(await joinRealRoom(url, "BBBBBBBB"))).toBe("unknown");
  const old = { request: () => ({ version: "old", name: "" }) };
  expect(await endingOf(await joinRealRoom(url, code, old))).toBe("otherVersion");
  expect(await endingOf(await joinRealRoom(url, undefined, old))).toBe("otherVersion");
  host.send(["lock", true]);
  await until(() => host.view.value.isLocked);
  expect(await endingOf(await joinRealRoom(url, code))).toBe("locked");

  host.leave();
  await until(async () => (await health()).rooms === 0);
  expect(await endingOf(await joinRealRoom(url, code))).toBe("ended");
});

test("the largest pack and the largest map reach the others, and a larger message is refused as such", async () => {
  const { url } = await testServer();
  const host = await joinRealRoom(url);
  const guest = await joinRealRoom(url, host.connection.code);
  host.send(["choose", packChoice()]);
  await until(() => guest.choice.value.settings.pack);
  expect(guest.choice.value).toEqual(packChoice());
  host.send(["start", null]);
  await until(() => guest.match.value);
  host.send(["toLobby", null]);
  host.send(["choose", LARGEST_MAP_CHOICE]);
  await until(() => guest.choice.value.game === "defence");
  expect(guest.choice.value).toMatchObject(LARGEST_MAP_CHOICE);

  host.send(["choose", { game: "tanks", settings: "a".repeat(MOST_CHOICE_BYTES) }]);
  expect(await endingOf(host)).toBe("tooLarge");
  expect(guest.connection.status.value).toBe("connected");
});

test("it works under a sub-path of a proxy", async () => {
  const { port } = new URL((await testServer()).url);
  const inner = (path) => /^\/games\/tanks(\/.*)/.exec(path)[1];
  const proxy = createServer((asked, response) => {
    const { method, headers, url } = asked;
    const answer = (answered) => answered.pipe(response.writeHead(answered.statusCode, answered.headers));
    asked.pipe(request({ host: "127.0.0.1", port, method, headers, path: inner(url) }, answer));
  }).on("upgrade", ({ url, headers }, stream) => {
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const server = connect(Number(port), "127.0.0.1");
    server.write(`GET ${inner(url)} HTTP/1.1\r\n${lines.join("")}\r\n`);
    stream.pipe(server).pipe(stream);
  });
  const client = await joinRealRoom(`${await listening(proxy)}games/tanks/index.html?room=new#top`);
  expect(client.connection.status.value).toBe("connected");
});

test.each([200, 404, 405, 501])(
  "a static host that answers %i has no server, and is asked once",
  async (status) => {
    const asked = [];
    const host = createServer(({ method, url }, response) => {
      asked.push(`${method} ${url}`);
      response.writeHead(status, { "Content-Type": "text/html" }).end("<!doctype html>");
    });
    expect(await tryToCreate(`${await listening(host)}tanks/?room=new`)).toEqual(new Refusal("noServer"));
    expect(asked).toEqual(["HEAD /tanks/"]);
  },
);

test("a proxy's 502 and a server that is down are worth another try", async () => {
  const proxy = await listening(createServer((_, response) => response.writeHead(502).end("Bad gateway")));
  const { url, stop } = await testServer();
  await stop();
  for (const address of [proxy, url]) {
    const error = await tryToCreate(address);
    expect(error).toBeInstanceOf(Error);
    expect(error).not.toBeInstanceOf(Refusal);
  }
});
