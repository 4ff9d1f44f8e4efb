import type { GameTypes, Simulation } from "../core/simulation.ts";
import { copyState } from "./copy-state.ts";
import { ShownEvents } from "./shown-events.ts";
import { type InputSource, readInputs, readOrders } from "./sources.ts";
import { SteppedMatch } from "./stepped-match.ts";

/** A tick that was played on a guess. */
interface GuessedTick<T extends GameTypes> {
  readonly tick: number;
  inputs: readonly T["input"][];
  orders: readonly T["order"][];
}

/**
 * Runs ahead of a confirmed match while some inputs are still on their way. Where a guess turns out wrong, it goes
 * back to the confirmed state and plays the same ticks again.
 */
export class PredictedMatch<T extends GameTypes = GameTypes> {
  private readonly simulation: Simulation<T>;
  private readonly seats: readonly InputSource<T>[];
  private readonly confirmed: SteppedMatch<T>;
  private readonly shown: ShownEvents<T>;
  private readonly guessed: GuessedTick<T>[] = [];
  private ahead: SteppedMatch<T>;

  constructor(
    simulation: Simulation<T>,
    { seats }: { readonly seats: readonly InputSource<T>[] },
    confirmed: SteppedMatch<T>,
  ) {
    this.simulation = simulation;
    this.seats = seats;
    this.confirmed = confirmed;
    this.shown = new ShownEvents(simulation);
    this.ahead = this.fork();
  }

  get state(): T["state"] {
    return this.ahead.state;
  }

  /** Time goes on after a guessed outcome, which may yet be undone. */
  get tick(): number {
    return this.confirmed.state.tick + this.guessed.length;
  }

  step(): T["event"][] {
    const tick = this.tick + 1;
    const inputs = readInputs(this.seats, this.state, tick);
    const next = { tick, inputs, orders: readOrders(this.seats, tick) };
    this.guessed.push(next);
    return this.play(next);
  }

  /** Takes in the inputs that have arrived. Returns the events that they add to ticks already shown. */
  correct(): T["event"][] {
    const wrong = this.guessed.filter((each) => this.revise(each));
    const events = wrong.length > 0 ? this.playAgain() : [];
    this.confirmArrived();
    return events;
  }

  /** Returns whether anything changed. */
  private revise(guess: GuessedTick<T>): boolean {
    const before = JSON.stringify([guess.inputs, guess.orders]);
    guess.inputs = this.seats.map((seat, index) =>
      seat.kind === "delayed" ? seat.inputFor(guess.tick) : guess.inputs[index],
    );
    guess.orders = readOrders(this.seats, guess.tick);
    return JSON.stringify([guess.inputs, guess.orders]) !== before;
  }

  private playAgain(): T["event"][] {
    this.ahead = this.fork();
    this.shown.undoAfter(this.confirmed.state.tick);
    return this.guessed.flatMap((each) => this.play(each));
  }

  private confirmArrived(): void {
    const hasArrived = (tick: number): boolean =>
      this.seats.every((seat) => seat.kind !== "delayed" || seat.hasArrived(tick));
    for (let [first] = this.guessed; first && hasArrived(first.tick); [first] = this.guessed) {
      this.guessed.shift();
      this.confirmed.step(first.inputs, first.orders);
      if (this.confirmed.state.outcome !== "playing") this.guessed.length = 0;
    }
    this.shown.confirm(this.confirmed.state.tick);
  }

  private play({ tick, inputs, orders }: GuessedTick<T>): T["event"][] {
    return this.shown.keepNew(tick, this.ahead.step(inputs, orders));
  }

  private fork(): SteppedMatch<T> {
    return new SteppedMatch(this.simulation, copyState(this.simulation, this.confirmed.state), undefined);
  }
}
