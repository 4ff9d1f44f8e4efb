// Rooms over real sockets on loopback. It needs no test runner.
import { setTimeout as sleep } from "node:timers/promises";
import { connectToServer } from "../../src/engine/net/colyseus-connect.ts";
import { RoomClient } from "../../src/engine/net/room-client.ts";
import { ROOMS_HEADER } from "../../src/engine/net/wire.ts";

const loadGames = async () => (await import("../../src/games/room-rules.ts")).ROOM_GAMES;

/** A server in this process, which can hold one at a time. `options` are those of `serve`. Stop it afterwards. */
export async function startRealServer(options = {}) {
  const { serve } = await import("../../src/server/serve.ts");
  const { address, stop } = await serve({
    host: "127.0.0.1",
    port: 0,
    trustsProxy: false,
    site: (_, response) => response.end(),
    games: await loadGames(),
    ...options,
  });
  let stopped;
  return { url: `http://127.0.0.1:${address.port}/`, stop: () => (stopped ??= stop()) };
}

/** Asked of the server, since only a build knows its own. */
export async function versionAt(url) {
  return (await fetch(url, { method: "HEAD" })).headers.get(ROOMS_HEADER);
}

export async function healthAt(url) {
  return (await fetch(new URL("healthz", url))).json();
}

/**
 * A `RoomClient` in the room of this code at any server, or with none in a new room. It resolves once the client
 * is in the room or has been refused, and keeps it updated until its connection ends. `needs` are the client's.
 */
export async function joinRealRoom(url, code, { name = "", token, ...needs } = {}) {
  const version = await versionAt(url);
  const client = new RoomClient(
    {
      connect: connectToServer(url),
      now: () => performance.now(),
      request: () => ({ version, name, token }),
      loadSimulation: async (game) =>
        (await loadGames()).find(({ simulation }) => simulation.name === game).simulation,
      isVisible: () => true,
      wantsToDrive: () => true,
      ...needs,
    },
    code,
  );
  const hasEnded = () => client.connection.status.value === "ended";
  const timer = setInterval(() => (hasEnded() ? clearInterval(timer) : client.update()), 100).unref();
  await until(() => client.view.value || hasEnded());
  return client;
}

/** Resolves with what `check` returns, once that is truthy. */
export async function until(check, limitMs = 30_000) {
  for (const endMs = performance.now() + limitMs; performance.now() < endMs; await sleep(2)) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`It never came true: ${check}`);
}
