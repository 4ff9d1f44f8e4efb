import { Attention } from "../../../src/engine/net/client-messages.ts";
import { connectToServer, GAME_VERSION } from "../../../src/engine/net/colyseus-connect.ts";
import { tickAt } from "../../../src/engine/net/match-clock.ts";
import { SEATS } from "./recorded-play.ts";

/** As often as a page does. */
const PING_MS = 500;
/** Well ahead, so that a pause of this process does not change the match. */
const LEAD_TICKS = 30;
/** A running match is never silent for this long, so it is over. */
const OVER_MS = 500;

/** Says to a room all that a page says, and hears all that it hears, but runs no simulation. */
export class LightPlayer {
  tally = { inputs: 0, ticks: 0, hashes: 0, sameHashes: 0 };
  isClosed = false;
  #play;
  #connection;
  #view;
  #match;
  #sent = 0;
  #serverAheadMs = 0;
  #pingedMs = performance.now() - Math.random() * PING_MS;
  #tickedMs = Infinity;
  #welcomed;

  constructor(play) {
    this.#play = play;
  }

  async join(address, code) {
    const welcome = new Promise((resolve) => (this.#welcomed = resolve));
    this.#connection = await connectToServer(address)(
      code,
      { version: GAME_VERSION, name: "Player" },
      { onMessage: (message) => this.#hear(message), onClose: () => (this.isClosed = true) },
    );
    this.welcome = await welcome;
    return this;
  }

  send(type, payload = null) {
    if (!this.isClosed) this.#connection.send([type, payload]);
  }

  /** Call it once a frame. */
  update(nowMs) {
    if (nowMs - this.#pingedMs >= PING_MS) {
      this.#pingedMs = nowMs;
      this.send("ping", [nowMs, Attention.driving, 50]);
      if (nowMs - this.#tickedMs > OVER_MS) this.send("voteNext", { match: this.#match });
    }
    if (!this.#view?.clock || this.#match === undefined) return;
    const seat = this.#view.seats.indexOf(this.welcome.member);
    const reached = tickAt(this.#view.clock, nowMs + this.#serverAheadMs) + LEAD_TICKS;
    for (
      const changes = this.#play.changes[seat];
      changes[this.#sent]?.tick <= reached;
      this.tally.inputs++
    ) {
      const { tick, code } = changes[this.#sent++];
      this.send("input", [this.#match, tick, seat, code]);
    }
  }

  #hear([type, payload]) {
    if (type === "ticks") {
      this.tally.ticks += payload.length;
      this.#tickedMs = performance.now();
    } else if (type === "hash") {
      this.tally.hashes++;
      if (this.#play.hashes.has(payload)) this.tally.sameHashes++;
    } else if (type === "room") this.#view = payload;
    else if (type === "match") [this.#match, this.#sent, this.#tickedMs] = [payload.id, 0, Infinity];
    else if (type === "welcome") {
      this.#serverAheadMs = payload.serverMs - performance.now();
      this.#welcomed(payload);
    }
  }
}

/** Four players in a new room, with the match started. */
export async function startRoom(address, guestAddress, play) {
  const host = await new LightPlayer(play).join(address);
  host.send("choose", play.choice);
  const join = () => new LightPlayer(play).join(guestAddress, host.welcome.code);
  const guests = await Promise.all(Array.from({ length: SEATS - 1 }, join));
  host.send("start");
  return [host, ...guests];
}
