import { TICKS_PER_SECOND } from "../../engine/core/simulation.ts";
import { SILENCE_MS } from "../../engine/net/limits.ts";

/** Changes that are older than this were meant for a match that the bot has since taken elsewhere. */
const STALE_TICKS = (SILENCE_MS / 1000) * TICKS_PER_SECOND;
/** More changes than anyone makes during the longest stall that keeps their seat. */
const MOST_WAITING = 90;

/** One person's input: the changes that have arrived, until each has had its tick. */
export class SeatInput {
  private held: number;
  private readonly waiting: { readonly tick: number; readonly code: number }[] = [];

  constructor(idle: number) {
    this.held = idle;
  }

  receive(tick: number, code: number, openTick: number): void {
    if (tick < openTick - STALE_TICKS) this.waiting.length = 0;
    if (this.waiting.push({ tick, code }) > MOST_WAITING) this.waiting.shift();
  }

  /** A late change counts from the first tick that is free, so no tap is dropped. */
  codeFor(tick: number): number {
    const [next] = this.waiting;
    if (next && next.tick <= tick) {
      this.held = next.code;
      this.waiting.shift();
    }
    return this.held;
  }
}
