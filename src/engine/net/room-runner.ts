import { type GameTypes, TICKS_PER_SECOND } from "../core/simulation.ts";
import type { MatchLog } from "../runner/match-log.ts";
import { Runner } from "../runner/runner.ts";
import { MOST_GUESSED_TICKS } from "./limits.ts";
import { isRunningAt, type MatchClock, tickAt } from "./match-clock.ts";
import { type MeantOrder, type OwnInputs, PredictedMatch } from "./predicted-match.ts";

/** A runner's line to its room. */
export interface RoomLine<T extends GameTypes> {
  clock(): MatchClock | undefined;
  /** The server's time at which an input of this frame would arrive. It is asked once for each frame. */
  arrivalMs(frameSeconds: number): number;
  /** Reads this machine's seats for a tick, and sends what has changed. */
  readInputs(state: T["state"], tick: number): OwnInputs<T>;
  sendOrder(meant: MeantOrder<T>, afterTick: number): void;
}

/** Further behind than this, the match leaps, and further ahead it waits. In between it runs a little fast or slow. */
const MOST_TICKS_BEHIND = 6;
const MOST_TICKS_AHEAD = 12;
/** Too little to see or hear. */
const MOST_PACE_CHANGE = 0.08;
/** After more ticks unseen than this, the view starts afresh. */
const MOST_SKIPPED_TICKS = 60;

/** Plays one match of a room, just far enough ahead of the server that its inputs arrive in time. */
export class RoomRunner<T extends GameTypes = GameTypes> extends Runner<T> {
  override readonly isGuessing = true;
  readonly predicted: PredictedMatch<T>;
  private readonly line: RoomLine<T>;
  /** Found by a correction, and shown with the next tick. */
  private lateEvents: T["event"][] = [];

  constructor(log: MatchLog<T>, line: RoomLine<T>) {
    const { simulation, setup, state, position } = log;
    super(simulation, { setup, seats: [] }, { state, position, log });
    this.line = line;
    this.predicted = new PredictedMatch(simulation, this.confirmed);
  }

  /** It may rest on guesses, and becomes another object at a correction. */
  override get state(): T["state"] {
    return this.predicted.state;
  }

  /** The room's clock says how far to play. `seconds` only keeps the motion even. */
  override keepUp(seconds: number): void {
    this.correct();
    const arrivalMs = this.line.arrivalMs(seconds);
    const clock = this.line.clock();
    if (this.isMatchOver) this.advance(seconds);
    else if (clock && isRunningAt(clock, arrivalMs))
      this.runTowards(tickAt(clock, arrivalMs), seconds, clock);
    else this.standStill();
  }

  override step(): readonly T["event"][] {
    const { predicted, line } = this;
    const played = this.isMatchOver ? [] : predicted.guess(line.readInputs(this.state, predicted.tick + 1));
    const events = [...this.takeLateEvents(), ...played];
    for (const listener of this.listeners) listener.onTick?.(this.state, events);
    return events;
  }

  /** Shows at once what the order will most likely do. One that is refused here is not sent. */
  override order(order: T["order"]): readonly T["event"][] {
    if (this.isMatchOver) return [];
    const { predicted } = this;
    // The player has gone by the picture, which the correction may change.
    const meant = predicted.asMeant(order);
    this.correct();
    const refusal = predicted.refusalOf(meant);
    if (!refusal) this.line.sendOrder(meant, predicted.tick);
    const events = refusal ? [refusal] : predicted.guessOrder(meant);
    for (const listener of this.listeners) listener.onOrder?.(this.state, events);
    return events;
  }

  private correct(): void {
    if (!this.predicted.isWrong) return;
    const before = this.state;
    this.lateEvents.push(...this.predicted.correct());
    const isLeap = this.state.tick - before.tick > MOST_SKIPPED_TICKS;
    if (isLeap) this.predicted.released.length = 0;
    for (const listener of this.listeners) {
      if (isLeap) listener.onBegin?.(this.state);
      else listener.onCorrect?.(before, this.state);
    }
  }

  private takeLateEvents(): T["event"][] {
    return [...this.lateEvents.splice(0), ...this.predicted.released.splice(0)];
  }

  private runTowards(wanted: number, seconds: number, { speed }: MatchClock): void {
    const even = seconds * TICKS_PER_SECOND * speed;
    const behind = wanted - (this.predicted.tick - 1 + this.blend + even);
    const nudge = even * MOST_PACE_CHANGE * Math.max(-1, Math.min(1, behind / speed));
    const isFarOff = behind > MOST_TICKS_BEHIND * speed || -behind > MOST_TICKS_AHEAD * speed;
    const ticks = even + (isFarOff ? behind : nudge);
    const allowed = MOST_GUESSED_TICKS - this.predicted.guessedTicks + 1 - this.blend;
    this.advance(Math.max(0, Math.min(ticks, allowed)) / TICKS_PER_SECOND);
  }

  /** Others can give orders in a pause. */
  private standStill(): void {
    const events = this.takeLateEvents();
    if (events.length > 0) for (const listener of this.listeners) listener.onOrder?.(this.state, events);
  }
}
