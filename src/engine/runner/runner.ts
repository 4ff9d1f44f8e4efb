import { type GameTypes, type Outcome, type Simulation, TICKS_PER_SECOND } from "../core/simulation.ts";
import type { MatchLog } from "./match-log.ts";
import { type InputSource, readInputs, readOrders } from "./sources.ts";
import { SteppedMatch } from "./stepped-match.ts";

/** A match to be played: its setup, and who sits in each seat. */
export interface MatchPlan<T extends GameTypes = GameTypes> {
  readonly setup: T["setup"];
  readonly seats: readonly InputSource<T>[];
  /** Where its inputs end, if they may end before its outcome, as in a replay. */
  readonly ticks?: number;
  /** The match that follows by itself. */
  next?(): MatchPlan<T>;
}

/** Where a runner starts, if not at the beginning. */
export interface StartingPoint<T extends GameTypes = GameTypes> {
  readonly state: T["state"];
  readonly position: number;
  readonly log?: MatchLog<T>;
}

export interface RunnerListener<T extends GameTypes = GameTypes> {
  /** Another match has begun, or play has leapt ahead. */
  onBegin?(state: T["state"]): void;
  /** Also after the outcome, with no events, so that smoke and water keep moving. */
  onTick?(state: T["state"], events: readonly T["event"][]): void;
  onOrder?(state: T["state"], events: readonly T["event"][]): void;
  /** In a room, a wrong guess has been put right: `after` takes the place of `before`. */
  onCorrect?(before: T["state"], after: T["state"]): void;
}

/** Keeps sums such as thirty thirtieths of a second from falling just short of a tick. */
const ROUNDING = 1e-6;

const LONGEST_FRAME_MS = 60;

/**
 * A match in time, or several in a row. Play, practice, test play, the demo, the viewer and clips differ only in
 * their sources of inputs, and in the clock that calls `advance`.
 */
export class Runner<T extends GameTypes = GameTypes> {
  /** How far time has come from the tick before the last to the last. */
  blend = 1;
  /** Whether `state` may be put right later, as in a room. */
  readonly isGuessing: boolean = false;
  protected listeners: readonly RunnerListener<T>[] = [];
  protected confirmed: SteppedMatch<T>;
  private readonly simulation: Simulation<T>;
  private readonly log: MatchLog<T> | undefined;
  private plan: MatchPlan<T>;
  private earlierTicks: number;

  constructor(simulation: Simulation<T>, plan: MatchPlan<T>, from?: StartingPoint<T>) {
    this.simulation = simulation;
    this.plan = plan;
    this.log = from?.log;
    this.confirmed = new SteppedMatch(simulation, from?.state ?? simulation.create(plan.setup), this.log);
    this.earlierTicks = from ? from.position - from.state.tick : 0;
    if (!from) this.obeyOpeningOrders();
  }

  /** Plays on from where a log ends, and adds to it. */
  static logging<T extends GameTypes>(log: MatchLog<T>, seats: readonly InputSource<T>[]): Runner<T> {
    const { simulation, setup, state, position } = log;
    return new Runner(simulation, { setup, seats }, { state, position, log });
  }

  /** What is shown. */
  get state(): T["state"] {
    return this.confirmed.state;
  }

  /** Never a guess. */
  get outcome(): Outcome {
    return this.confirmed.state.outcome;
  }

  /** The ticks played so far, in all its matches. */
  get position(): number {
    return this.earlierTicks + this.state.tick;
  }

  /** Never a guess either. */
  get isMatchOver(): boolean {
    return this.outcome !== "playing" || this.confirmed.state.tick === this.plan.ticks;
  }

  /** Whether it has no more ticks to play. */
  get hasEnded(): boolean {
    return this.isMatchOver && !this.plan.next;
  }

  /** Returns a function that stops the listening. */
  listen(listener: RunnerListener<T>): () => void {
    this.listeners = [...this.listeners, listener];
    return () => (this.listeners = this.listeners.filter((other) => other !== listener));
  }

  /** Like `advance`, for a frame that someone waits for. A replay that is too costly for its speed slows down. */
  keepUp(seconds: number): void {
    const isReplay = this.plan.seats.every(({ kind }) => kind === "recorded");
    this.advance(seconds, isReplay ? performance.now() + LONGEST_FRAME_MS : undefined);
  }

  /** Plays the ticks that fit into some seconds of any clock. Those that are left at `deadline` are dropped. */
  advance(seconds: number, deadline?: number): void {
    this.blend += seconds * TICKS_PER_SECOND;
    for (; this.blend > 1 + ROUNDING; this.blend--) {
      // A match that was cut short stands still. After an outcome the picture runs on.
      const standsStill = this.hasEnded && this.outcome === "playing";
      if (standsStill || (deadline !== undefined && performance.now() > deadline)) {
        this.blend = 1;
        return;
      }
      this.step();
    }
  }

  /** Plays one tick, and returns its events. */
  step(): readonly T["event"][] {
    const next = this.isMatchOver ? this.plan.next?.() : undefined;
    const earlier = next && this.begin(next);
    const events = this.isMatchOver ? [] : this.playTick();
    if (earlier) events.unshift(...earlier);
    for (const listener of this.listeners) listener.onTick?.(this.state, events);
    return events;
  }

  /** Carries out an order at once, in a pause too. */
  order(order: T["order"]): readonly T["event"][] {
    const events = this.confirmed.obey(order);
    for (const listener of this.listeners) listener.onOrder?.(this.state, events);
    return events;
  }

  /** Goes on to another match. Returns the events of any orders that come before its first tick. */
  begin(plan: MatchPlan<T>): readonly T["event"][] {
    const { simulation, log } = this;
    this.earlierTicks += this.confirmed.state.tick;
    this.plan = plan;
    this.confirmed = new SteppedMatch(
      simulation,
      log?.begin(plan.setup) ?? simulation.create(plan.setup),
      log,
    );
    const events = this.obeyOpeningOrders();
    for (const listener of this.listeners) listener.onBegin?.(this.state);
    return events;
  }

  private playTick(): T["event"][] {
    const { seats } = this.plan;
    const tick = this.state.tick + 1;
    return this.confirmed.step(readInputs(seats, this.state, tick), readOrders(seats, tick));
  }

  private obeyOpeningOrders(): T["event"][] {
    return readOrders(this.plan.seats, 0).flatMap((order) => this.confirmed.obey(order));
  }
}
