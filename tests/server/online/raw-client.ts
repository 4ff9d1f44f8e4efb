// A client that can say anything, and a server whose clock the test moves.
import { request } from "node:http";
import { unpack } from "@colyseus/msgpackr";
import { onTestFinished } from "vitest";
import WebSocket from "ws";
import { GAME_VERSION } from "../../../src/engine/net/game-version.ts";
import { CREATE_PATH, JOIN_PATH, MESSAGE_PREFIX } from "../../../src/engine/net/wire.ts";
import { DEFAULT_CAPACITY } from "../../../src/server/online/server-limits.ts";
import { healthAt, startRealServer, until } from "../../support/real-room.ts";

export const JOIN = { version: GAME_VERSION, name: "" };
export const from = (address) => ({ headers: { "X-Forwarded-For": address } });
export const frameOf = (json) => Buffer.concat([Buffer.from(MESSAGE_PREFIX), Buffer.from(json)]);

/** The type and the payload in a frame of the server's. */
export function messageIn(frame) {
  const end = 2 + (frame[1] & 31);
  return [frame.subarray(2, end).toString(), unpack(frame.subarray(end))];
}

export async function testServer({ capacity, ...options } = {}) {
  const clock = { ms: 0 };
  const { url, stop } = await startRealServer({
    now: () => clock.ms,
    capacity: { ...DEFAULT_CAPACITY, ...capacity },
    ...options,
  });
  onTestFinished(stop);
  return { ...rawClientOf(url), url, stop, clock };
}

export function rawClientOf(url) {
  const raw = {
    health: () => healthAt(url),
    post: (path, body, headers) =>
      new Promise((resolve, reject) => {
        const sent = request(url, { path: `/${path}`, method: "POST", headers }, async (response) => {
          const text = Buffer.concat(await response.toArray()).toString();
          resolve({ status: response.statusCode, headers: response.headers, ...JSON.parse(text || "{}") });
        });
        sent.on("error", reject).end(body);
      }),
    /** Without a code it makes a room. */
    reserve: (code, { headers, ...fields } = {}) =>
      raw.post(code ? JOIN_PATH + code : CREATE_PATH, JSON.stringify({ ...JOIN, ...fields }), headers),
    /** Resolves with the status, if the socket is refused. */
    open: ({ room, sessionId }, headers) =>
      new Promise((resolve, reject) => {
        const address = new URL(`${room.processId}/${room.roomId}?sessionId=${sessionId}`, url);
        const socket = new WebSocket(address, { headers });
        const player = new RawPlayer(socket, room.roomId);
        socket.once("message", () => resolve(player)).on("error", reject);
        socket.on("unexpected-response", (_, response) => resolve(response.resume().statusCode));
      }),
    async join(code, options) {
      const player = await raw.open(await raw.reserve(code, options), options?.headers);
      player.socket.send(Buffer.of(10));
      await until(() => player.messages.length > 0);
      return player;
    },
  };
  return raw;
}

class RawPlayer {
  messages = [];

  constructor(socket, code) {
    this.socket = socket;
    this.code = code;
    socket.on("message", (frame) => {
      if (frame[0] === 13) this.messages.push(messageIn(frame));
    });
    this.closed = new Promise((resolve) => socket.once("close", resolve));
  }

  send(type, payload = null) {
    this.socket.send(frameOf(JSON.stringify([type, payload])));
  }

  all(type) {
    return this.messages.filter(([each]) => each === type).map(([, payload]) => payload);
  }

  /** Why it was put out, once its socket has closed. */
  async ending() {
    await this.closed;
    return this.all("ended")[0];
  }

  /** True once the room has answered a ping, and false once the socket has closed instead. */
  async isAnswered() {
    const pongs = this.all("pong").length;
    this.send("ping", [0, 1, 0]);
    await until(() => this.all("pong").length > pongs || this.socket.readyState === WebSocket.CLOSED);
    return this.all("pong").length > pongs;
  }
}
