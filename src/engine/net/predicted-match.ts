import type { GameTypes } from "../core/simulation.ts";
import type { RecordableSimulation } from "../replay/recordable.ts";
import { copyState } from "../runner/copy-state.ts";
import { NO_ORDERS } from "../runner/sources.ts";
import { SteppedMatch } from "../runner/stepped-match.ts";
import { ShownEvents } from "./shown-events.ts";

/** This machine's inputs, by seat. */
export type OwnInputs<T extends GameTypes> = ReadonlyMap<number, T["input"]>;

/** An order, and what its giver took for granted. */
export interface MeantOrder<T extends GameTypes> {
  readonly order: T["order"];
  readonly premise: number;
}

/** A tick that was played before the server had closed it. */
interface Guess<T extends GameTypes> {
  readonly own: OwnInputs<T>;
  /** Of all seats, as it was last played. */
  code: number;
}

/** An event that was missed is still shown if it is no older than this. */
const FRESH_TICKS = 30;
/** Longer than a tap. */
const RECENT_TICKS = 12;
/** An order of ours that the server has not passed on by now has been lost. */
const ORDER_WAIT_TICKS = 240;

/**
 * Runs ahead of a confirmed match, on a guess at what the other seats do. Where that turns out wrong,
 * it goes back to the confirmed state and plays the same ticks again.
 */
export class PredictedMatch<T extends GameTypes = GameTypes> {
  /** Whether `correct` has anything to do. */
  isWrong = false;
  /** The events that had to be confirmed, and now are. Whoever shows them takes them out. */
  readonly released: T["event"][] = [];
  private readonly simulation: RecordableSimulation<T>;
  private readonly confirmed: SteppedMatch<T>;
  private readonly shown: ShownEvents<T>;
  private readonly guesses: Guess<T>[] = [];
  private ownOrders: (MeantOrder<T> & { readonly afterTick: number })[] = [];
  private missed: { readonly tick: number; readonly event: T["event"] }[] = [];
  private readonly recentCodes = [0];
  /** What the seats are expected to do, until another tick is confirmed. */
  private expected: readonly T["input"][] | undefined;
  private ahead: SteppedMatch<T>;
  /** The picture stands just before the tick that would decide the match, until the server agrees. */
  private awaitsVerdict = false;

  constructor(simulation: RecordableSimulation<T>, confirmed: SteppedMatch<T>) {
    this.simulation = simulation;
    this.confirmed = confirmed;
    this.shown = new ShownEvents(simulation);
    this.ahead = this.fork();
  }

  get state(): T["state"] {
    return this.ahead.state;
  }

  /** Time goes on while the picture waits for a verdict. */
  get tick(): number {
    return this.confirmed.state.tick + this.guesses.length;
  }

  get guessedTicks(): number {
    return this.guesses.length;
  }

  guess(own: OwnInputs<T>): T["event"][] {
    this.guesses.push({ own, code: 0 });
    return this.play(this.guesses.length - 1);
  }

  asMeant(order: T["order"]): MeantOrder<T> {
    return { order, premise: this.simulation.orderChecks?.premiseOf(this.state, order) ?? 0 };
  }

  refusalOf({ order, premise }: MeantOrder<T>, state = this.state): T["event"] | undefined {
    return this.simulation.orderChecks?.refusalOf(state, order, premise);
  }

  guessOrder(meant: MeantOrder<T>): T["event"][] {
    this.ownOrders.push({ ...meant, afterTick: this.tick });
    const events = this.obey(this.ahead, meant);
    this.keepNew(this.tick + 1, events);
    return events;
  }

  confirmTick(code: number): void {
    const { tick } = this.confirmed.state;
    const hasLateOrder = this.ownOrders.some(({ afterTick }) => afterTick <= tick);
    if (this.guesses.shift()?.code !== code || hasLateOrder || this.awaitsVerdict) this.undoGuesses();
    this.ownOrders = this.ownOrders.filter(({ afterTick }) => afterTick + ORDER_WAIT_TICKS > tick);
    if (this.recentCodes.push(code) > RECENT_TICKS) this.recentCodes.shift();
    this.expected = undefined;
    const events = this.confirmed.step(this.simulation.inputs.decode(code), NO_ORDERS);
    this.released.push(...events.filter((event) => this.simulation.mustBeConfirmed?.(event)));
    if (this.isWrong) this.noteMissed(tick + 1, events);
    this.shown.confirm(tick + 1);
    if (this.confirmed.state.outcome === "playing") return;
    this.undoGuesses();
    this.guesses.length = 0;
  }

  confirmOrder(meant: MeantOrder<T>, isOwn: boolean): void {
    if (isOwn) this.ownOrders.shift();
    else if (this.refusalOf(meant, this.confirmed.state)) return;
    this.undoGuesses();
    // Its events count as those of the closed tick, so that no later rollback takes them for undone.
    this.noteMissed(this.confirmed.state.tick, this.obey(this.confirmed, meant));
  }

  /** Plays the guessed ticks again. Returns the events that have not been shown yet. */
  correct(): T["event"][] {
    const events = this.missed.map(({ event }) => event);
    this.missed = [];
    this.isWrong = this.awaitsVerdict = false;
    this.ahead = this.fork();
    events.push(...this.keepNew(this.confirmed.state.tick + 1, this.obeyOwnOrders(-1)));
    for (const index of this.guesses.keys()) events.push(...this.play(index));
    return events;
  }

  private undoGuesses(): void {
    if (!this.isWrong) this.shown.undoAfter(this.confirmed.state.tick);
    this.isWrong = true;
  }

  private noteMissed(tick: number, events: readonly T["event"][]): void {
    this.missed = this.missed.filter((each) => each.tick + FRESH_TICKS > tick);
    for (const event of this.shown.keepNew(tick, events, this.confirmed.state))
      this.missed.push({ tick, event });
  }

  /** Of the events that a guess has just brought. */
  private keepNew(tick: number, events: readonly T["event"][]): T["event"][] {
    return this.shown.keepNew(tick, events, this.state);
  }

  private play(index: number): T["event"][] {
    if (this.awaitsVerdict) return [];
    const tick = this.confirmed.state.tick + index + 1;
    const events = this.stepAhead(index);
    if (this.isDecided(this.confirmed.state) || !this.isDecided(this.ahead.state))
      return [...this.keepNew(tick, events), ...this.keepNew(tick + 1, this.obeyOwnOrders(index))];

    this.awaitsVerdict = true;
    this.ahead = this.fork();
    for (let earlier = -1; earlier < index; earlier++) {
      if (earlier >= 0) this.stepAhead(earlier);
      this.obeyOwnOrders(earlier);
    }
    return [];
  }

  private stepAhead(index: number): T["event"][] {
    const guess = this.guesses[index];
    if (!guess) return [];
    const inputs = [...(this.expected ??= this.expectedInputs())];
    for (const [seat, input] of guess.own) inputs[seat] = input;
    guess.code = this.simulation.inputs.encode(inputs);
    return this.ahead.step(this.simulation.inputs.decode(guess.code), NO_ORDERS);
  }

  private expectedInputs(): readonly T["input"][] {
    const { simulation } = this;
    const recent = this.recentCodes.map((code) => simulation.inputs.decode(code));
    return (recent.at(-1) ?? []).map(
      (last, seat) => simulation.guessInput?.(recent.map((inputs) => inputs[seat])) ?? last,
    );
  }

  /** Those that follow the guess of this index. With -1, those that are due already. */
  private obeyOwnOrders(index: number): T["event"][] {
    const { tick } = this.confirmed.state;
    return this.ownOrders
      .filter(({ afterTick }) => Math.max(afterTick, tick) === tick + index + 1)
      .flatMap((meant) => this.obey(this.ahead, meant));
  }

  private obey(match: SteppedMatch<T>, meant: MeantOrder<T>): T["event"][] {
    const refusal = this.refusalOf(meant, match.state);
    return refusal ? [refusal] : match.obey(meant.order);
  }

  private isDecided(state: T["state"]): boolean {
    return state.outcome !== "playing" || this.simulation.isEnding?.(state) === true;
  }

  private fork(): SteppedMatch<T> {
    return new SteppedMatch(this.simulation, copyState(this.simulation, this.confirmed.state), undefined);
  }
}
