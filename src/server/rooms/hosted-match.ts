import { hashOfState } from "../../engine/core/hash.ts";
import { TICKS_PER_SECOND } from "../../engine/core/simulation.ts";
import { HASH_TICKS, MOST_GUESSED_TICKS } from "../../engine/net/limits.ts";
import { type MatchClock, tickAt } from "../../engine/net/match-clock.ts";
import type { ServerMessage } from "../../engine/net/server-messages.ts";
import type { MatchLog } from "../../engine/runner/match-log.ts";
import { type LiveSource, NO_ORDERS } from "../../engine/runner/sources.ts";
import { SteppedMatch } from "../../engine/runner/stepped-match.ts";
import { SeatInput } from "./seat-input.ts";

export interface HostedMatchNeeds {
  readonly seats: number;
  /** Nothing, in a game whose seats do not steer. */
  readonly createBot: (seat: number) => LiveSource | undefined;
  readonly scoreOf: (seat: number) => number;
  /** Hears of each tick for which the bot drove a seat, and what the seat scored in it. */
  readonly noteBotTick: (seat: number, score: number) => void;
  readonly broadcast: (message: ServerMessage) => void;
  /** Hears how long after its time each tick was closed. */
  readonly noteLateness?: (ms: number) => void;
}

export interface GivenOrder {
  readonly afterTick: number;
  readonly code: number;
  readonly premise: number;
  readonly member: number;
}

/** Twenty messages a second. */
const BATCH_TICKS = 3;
/** A server that has fallen behind catches up in steps, so that other rooms get their turn. */
const MOST_TICKS_AT_ONCE = 20;

/** One match as the server plays it. It closes each tick on its own clock, and waits for nobody. */
export class HostedMatch {
  readonly id: number;
  readonly log: MatchLog;
  clock: MatchClock;
  /** How many it was given, which is no fewer than its log holds. */
  orderCount = 0;
  private readonly needs: HostedMatchNeeds;
  private readonly match: SteppedMatch;
  private readonly inputs: SeatInput[];
  private readonly bots: ReturnType<HostedMatchNeeds["createBot"]>[] = [];
  private orders: GivenOrder[] = [];
  private batch: number[] = [];

  constructor(needs: HostedMatchNeeds, id: number, log: MatchLog, clock: MatchClock) {
    this.needs = needs;
    this.id = id;
    this.log = log;
    this.clock = clock;
    this.match = new SteppedMatch(log.simulation, log.state, log);
    this.inputs = Array.from({ length: needs.seats }, () => this.idleInput());
  }

  get isOver(): boolean {
    return this.log.state.outcome !== "playing";
  }

  receiveInput(tick: number, seat: number, code: number): void {
    this.inputs[seat]?.receive(this.withinReach(tick), code, this.log.state.tick + 1);
  }

  /** For a seat whose person has a new connection, and so starts with no key held. */
  forgetInput(seat: number): void {
    if (seat < this.inputs.length) this.inputs[seat] = this.idleInput();
  }

  receiveOrder(given: GivenOrder): void {
    if (!this.log.simulation.orders || this.isOver) return;
    // A page matches its orders to those that come back by their sequence, so none may overtake another.
    const earliest = this.orders.findLast(({ member }) => member === given.member)?.afterTick ?? 0;
    this.orders.push({ ...given, afterTick: Math.max(earliest, this.withinReach(given.afterTick)) });
    this.orderCount++;
  }

  /** Closes the ticks that are due. `hasBot` says whether the bot drives a seat just now. */
  update(nowMs: number, hasBot: (seat: number) => boolean): void {
    const { log, clock } = this;
    const due = tickAt(clock, nowMs);
    const last = Math.min(Math.floor(due), log.state.tick + MOST_TICKS_AT_ONCE);
    // Pages stop a little ahead of the server, so in a pause their orders are for ticks that will not come soon.
    this.obeyOrdersUpTo(clock.speed === 0 ? Infinity : log.state.tick);
    while (log.state.tick < last && !this.isOver) {
      this.closeTick(hasBot);
      this.needs.noteLateness?.(((due - log.state.tick) * 1000) / (TICKS_PER_SECOND * (clock.speed || 1)));
      this.obeyOrdersUpTo(log.state.tick);
    }
    if (this.isOver || this.batch.length >= BATCH_TICKS * clock.speed) this.flush();
  }

  /** Sends the closed ticks that have not been sent. */
  flush(): void {
    if (this.batch.length > 0) this.needs.broadcast(["ticks", this.batch]);
    this.batch = [];
  }

  private closeTick(hasBot: (seat: number) => boolean): void {
    const { simulation, state } = this.log;
    const inputs = this.inputs.map((input, seat) => {
      const own = simulation.inputs.decode(input.codeFor(state.tick + 1))[0];
      // A bot remembers what it saw, so each spell needs a new one.
      const bot = (this.bots[seat] = hasBot(seat)
        ? (this.bots[seat] ?? this.needs.createBot(seat))
        : undefined);
      return bot ? bot.read(state) : own;
    });
    this.batch.push(simulation.inputs.encode(inputs));
    const { scoreOf, noteBotTick } = this.needs;
    const scores = this.bots.map((bot, seat) => bot && scoreOf(seat));
    this.match.step(inputs, NO_ORDERS);
    scores.forEach((before, seat) => before === undefined || noteBotTick(seat, scoreOf(seat) - before));
    if (state.tick % HASH_TICKS !== 0) return;
    this.flush();
    this.needs.broadcast(["hash", hashOfState(state)]);
  }

  private obeyOrdersUpTo(tick: number): void {
    if (this.orders.length === 0) return;
    const due = this.orders.filter(({ afterTick }) => afterTick <= tick);
    this.orders = this.orders.filter(({ afterTick }) => afterTick > tick);
    const { simulation, state } = this.log;
    for (const { code, premise, member } of due) {
      const order = simulation.orders?.decode(code);
      this.flush();
      if (!simulation.orderChecks?.refusalOf(state, order, premise)) this.match.obey(order);
      this.needs.broadcast(["order", [code, member, premise]]);
    }
  }

  private withinReach(tick: number): number {
    return Math.min(tick, this.log.state.tick + MOST_GUESSED_TICKS);
  }

  private idleInput(): SeatInput {
    return new SeatInput(this.log.simulation.inputs.encode([]));
  }
}
