// Real rooms and real clients with no sockets, on a clock that a test moves.
import { createRandom, pick, randomBelow } from "../../src/engine/core/random.ts";
import { Refusal } from "../../src/engine/net/refusal.ts";
import { RoomClient } from "../../src/engine/net/room-client.ts";
import { CODE_LENGTH, CODE_LETTERS } from "../../src/engine/net/room-code.ts";
import { liveSource } from "../../src/engine/runner/sources.ts";
import { ROOM_GAMES } from "../../src/games/room-rules.ts";
import { Room } from "../../src/server/rooms/room.ts";

const FRAME_MS = 1000 / 60;
/** The server's timer. */
const STEP_MS = FRAME_MS / 3;
/** So that a page which takes the server's time for its own is found out. */
const SERVER_AHEAD_MS = 123_456;

/** One machine's way to the server. A test may change any field at any time. */
export class Line {
  roundTripMs = 0;
  /** Each way, a message takes up to half of this more or less. */
  jitterMs = 0;
  /** Nothing arrives before this time, and nothing is lost. */
  stalledUntilMs = 0;
  /** New connections fail. */
  isDown = false;
  sockets = [];

  constructor(fields) {
    Object.assign(this, fields);
  }

  /** Its connections die, and neither end is told. */
  cut() {
    for (const socket of this.sockets) socket.isDead = true;
  }

  /** Its connections close, and both ends are told. */
  close() {
    for (const socket of this.sockets) socket.close();
  }
}

/** Without `now` it has a clock of its own, which `run` moves. With it, call `update` as that time passes. */
export class SimulatedServer {
  rooms = new Map();
  players = [];
  ownMs = 0;
  #random;
  #games;
  #sockets = [];
  #steps = 0;

  constructor({ now = () => this.ownMs, seed = 1, games = ROOM_GAMES } = {}) {
    this.now = now;
    this.#random = createRandom(seed);
    this.#games = games;
  }

  /** The `Connect` for a page. A room takes the version of whoever makes it. */
  connectBy(line = new Line()) {
    return async (code, request, listener) => {
      if (line.isDown) throw new Error("The line is down.");
      const room = code === undefined ? this.#makeRoom(request.version) : this.rooms.get(code);
      if (!room) throw new Refusal("unknown");
      const socket = { line, up: [], down: [], isDead: false, isClosed: false };
      const send = (queue, message, take) => {
        if (socket.isClosed) return;
        const copy = JSON.parse(JSON.stringify(message));
        const jitterMs = randomBelow(this.#random, line.jitterMs + 1) - line.jitterMs / 2;
        queue.push({ dueMs: this.now() + line.roundTripMs / 2 + jitterMs, deliver: () => take(copy) });
      };
      socket.close = () => {
        send(socket.up, null, () => room.drop(peer));
        send(socket.down, null, () => listener.onClose());
        socket.isClosed = true;
      };
      const peer = { send: (message) => send(socket.down, message, listener.onMessage), close: socket.close };
      room.join(request, peer);
      line.sockets.push(socket);
      this.#sockets.push(socket);
      return {
        send: (message) => send(socket.up, message, ([type, payload]) => room.receive(peer, type, payload)),
        close: socket.close,
      };
    };
  }

  /** Delivers what is due, and lets the rooms play. */
  update() {
    for (const { up, line, isDead } of this.#sockets) if (!isDead) this.#deliver(up, line);
    for (const room of this.rooms.values()) room.update();
    for (const { down, line, isDead } of this.#sockets) if (!isDead) this.#deliver(down, line);
  }

  /** As when its process is killed. */
  kill() {
    this.rooms.clear();
    for (const socket of this.#sockets) socket.close();
  }

  /** A machine with no page. Without a `code` it makes a room. */
  addPlayer(options = {}) {
    const player = new SimulatedPlayer(this, options);
    this.players.push(player);
    return player;
  }

  /** Moves its own clock, with a frame for each player at 60 Hz. */
  async run(ms) {
    const endMs = this.ownMs + ms;
    await this.until(() => this.ownMs >= endMs, Infinity);
  }

  async until(isSo, mostMs = 30_000) {
    for (const startMs = this.ownMs; !isSo(); this.#steps++) {
      if (this.ownMs - startMs > mostMs) throw new Error(`Waited in vain for ${isSo}`);
      this.ownMs += STEP_MS;
      this.update();
      for (const [index, player] of this.players.entries())
        if ((this.#steps + index) % 3 === 0) player.frame();
      // Connecting and loading are promises.
      await undefined;
    }
  }

  /** A room with this many machines in its lobby. The first is the host. */
  async gather(count, optionsOf = () => ({})) {
    const players = [];
    for (let index = 0; index < count; index++) {
      const player = this.addPlayer({ code: players[0]?.client.connection.code, ...optionsOf(index) });
      await this.until(() => player.client.ownSeats.value.length > 0 || (index > 3 && player.view));
      players.push(player);
    }
    return players;
  }

  /** Has the host start a game, and runs until everyone is playing. */
  async start(players, choice) {
    if (choice) players[0].client.send(["choose", choice]);
    players[0].client.send(["start", null]);
    await this.until(() => players.every(({ match }) => match?.runner.state.tick > 0));
  }

  #deliver(queue, { stalledUntilMs }) {
    while (queue.length > 0 && Math.max(queue[0].dueMs, stalledUntilMs) <= this.now())
      queue.shift().deliver();
  }

  #makeRoom(version) {
    const random = this.#random;
    const code = Array.from({ length: CODE_LENGTH }, () => pick(random, [...CODE_LETTERS])).join("");
    const room = new Room({
      ...{ code, version, games: this.#games },
      now: () => this.now() + SERVER_AHEAD_MS,
      newSeed: () => randomBelow(random, 2 ** 31),
      newToken: () => `token-${randomBelow(random, 2 ** 31)}`,
      onEnded: () => this.rooms.delete(code),
    });
    this.rooms.set(code, room);
    return room;
  }
}

/** A `RoomClient` with what a page would do for it. A test may change its fields at any time. */
export class SimulatedPlayer {
  /** What its first seat does, unless it has `read`. */
  input = {};
  isHidden = false;
  isInMenu = false;
  /** Its code does not run at all, as behind a lock screen. */
  isFrozen = false;
  calls = [];
  denials = [];
  /** Those that a view would have been given, in the present match. */
  events = [];
  corrections = 0;
  #server;
  #shown;
  #lastFrameMs;

  /** `read(state, seat)` gives a seat's input. The other options are parts of the request to join. */
  constructor(server, { code, line = new Line(), read, ...request }) {
    this.#server = server;
    this.line = line;
    this.read = read;
    this.client = new RoomClient(
      {
        connect: server.connectBy(line),
        now: server.now,
        request: () => ({ version: "test", name: "", ...request }),
        loadSimulation: async (game) =>
          ROOM_GAMES.find(({ simulation }) => simulation.name === game).simulation,
        isVisible: () => !this.isHidden,
        wantsToDrive: () => !this.isInMenu,
        onCall: (call) => this.calls.push(call),
        onDenied: (denial) => this.denials.push(denial),
      },
      code,
    );
  }

  get id() {
    return this.client.welcome.value?.member;
  }
  get view() {
    return this.client.view.value;
  }
  get match() {
    return this.client.match.value;
  }
  get ending() {
    return this.client.connection.ending.value;
  }
  get room() {
    return this.#server.rooms.get(this.client.connection.code);
  }

  send = (type, payload = null) => this.client.send([type, payload]);

  frame() {
    if (this.isFrozen) return;
    const { match, client } = this;
    const nowMs = this.#server.now();
    const seconds = Math.min((nowMs - (this.#lastFrameMs ?? nowMs)) / 1000, 0.25);
    this.#lastFrameMs = nowMs;
    if (match && match !== this.#shown) this.#show(match);
    if (!this.isHidden) match?.runner.keepUp(seconds);
    client.update();
  }

  #show(match) {
    this.#shown = match;
    this.events = [];
    const see = (_, events) => this.events.push(...events);
    match.runner.listen({ onTick: see, onOrder: see, onCorrect: () => this.corrections++ });
    match.ownSeats.sources = this.client.ownSeats.value.map((seat, index) =>
      liveSource((state) => this.read?.(state, seat) ?? (index === 0 ? this.input : {})),
    );
  }
}
