import { hashOfState } from "../core/hash.ts";
import type { GameTypes } from "../core/simulation.ts";
import type { MatchLog } from "../runner/match-log.ts";
import type { ClientMessage } from "./client-messages.ts";
import { HASH_TICKS } from "./limits.ts";
import type { MatchClock } from "./match-clock.ts";
import { OwnSeats } from "./own-seats.ts";
import { RoomRunner } from "./room-runner.ts";
import type { ServerTime } from "./server-time.ts";

export interface ConfirmedHash {
  readonly tick: number;
  readonly hash: string;
}

/** What a match needs of the room that it is played in. */
export interface MatchRoom {
  now(): number;
  time(): ServerTime;
  clock(): MatchClock | undefined;
  ownSeats(): readonly number[];
  /** False while the player is in a menu. */
  wantsToDrive(): boolean;
  send(message: ClientMessage): void;
}

const KEPT_HASHES = 30;
/** With no frame for this long, the page is hidden or stuck. */
const LONGEST_FRAME_MS = 1000;
/** A frame reads the keys for the first of its ticks, so a slow page runs further ahead, up to this. */
const MOST_FRAME_LEAD_MS = 100;

/** This machine's copy of one match of a room. The confirmed state follows the server with or without frames. */
export class SharedMatch<T extends GameTypes = GameTypes> {
  readonly id: number;
  /** The same for all matches that share a replay. */
  readonly run: number;
  /** Only what the server has confirmed. */
  readonly log: MatchLog<T>;
  readonly runner: RoomRunner<T>;
  readonly ownSeats: OwnSeats<T>;
  /** The latest that this machine has computed. */
  hashes: readonly ConfirmedHash[] = [];
  private readonly room: MatchRoom;
  private lastFrameMs = -Infinity;
  private frameLeadMs = 0;

  constructor(room: MatchRoom, { id, run }: { id: number; run: number }, log: MatchLog<T>) {
    const { inputs, orders } = log.simulation;
    this.room = room;
    this.id = id;
    this.run = run;
    this.log = log;
    this.ownSeats = new OwnSeats(inputs, (tick, seat, code) => room.send(["input", [id, tick, seat, code]]));
    this.runner = new RoomRunner(log, {
      clock: () => room.clock(),
      arrivalMs: (seconds) => this.noteFrame(seconds),
      readInputs: (state, tick) => this.ownSeats.read(this.isDriving ? room.ownSeats() : [], state, tick),
      sendOrder: ({ order, premise }, tick) =>
        orders && room.send(["order", [id, tick, orders.encode(order), premise]]),
    });
  }

  get isDriving(): boolean {
    return this.room.wantsToDrive() && this.room.now() - this.lastFrameMs < LONGEST_FRAME_MS;
  }

  update(): void {
    if (!this.isDriving) this.ownSeats.release(this.runner.predicted.tick + 1);
  }

  confirmTicks(codes: readonly number[]): void {
    for (const code of codes) {
      this.runner.predicted.confirmTick(code);
      const { state } = this.log;
      if (state.tick % HASH_TICKS === 0)
        this.hashes = [...this.hashes, { tick: state.tick, hash: hashOfState(state) }].slice(-KEPT_HASHES);
    }
  }

  confirmOrder(code: number, isOwn: boolean, premise: number): void {
    this.runner.predicted.confirmOrder({ order: this.log.simulation.orders?.decode(code), premise }, isOwn);
  }

  private noteFrame(seconds: number): number {
    const { room } = this;
    this.lastFrameMs = room.now();
    this.frameLeadMs += (Math.min(seconds * 1000, MOST_FRAME_LEAD_MS) - this.frameLeadMs) / 20;
    // Someone who only watches has no input to be early for, and sees fewer wrong guesses further back.
    const leadMs = room.ownSeats().length > 0 ? this.frameLeadMs : -room.time().pingMs;
    return room.time().arrivalOf(this.lastFrameMs) + leadMs;
  }
}
