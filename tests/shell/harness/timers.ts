import { vi } from "vitest";

const { setTimeout, clearTimeout } = globalThis;
export const START_DATE = "2027-03-15T12:00:00.000Z";
let lastId = 0;

/** Before a test's first line: a time read from the machine would mean nothing on this clock. */
export function startClock() {
  vi.useFakeTimers({ now: Date.parse(START_DATE), toFake: ["Date", "performance"] });
}

/** One tab's timers. The time is shared by all tabs, and moves only when a test moves it. */
export class Timers {
  #waiting = new Map();

  install() {
    globalThis.setTimeout = (call, delay = 0, ...args) => {
      this.#waiting.set(++lastId, { id: lastId, due: Date.now() + delay, call: () => call(...args) });
      return lastId;
    };
    globalThis.clearTimeout = (id) => this.#waiting.delete(id) || clearTimeout(id);
  }

  /** Moves the time to the first timer that is due by `limit`, and runs it. Returns whether there was one. */
  runNext(limit) {
    let next;
    for (const timer of this.#waiting.values())
      if (timer.due <= limit && !(next?.due <= timer.due)) next = timer;
    vi.advanceTimersByTime(Math.max(0, (next?.due ?? limit) - Date.now()));
    this.#waiting.delete(next?.id);
    next?.call();
    return next !== undefined;
  }
}

export function useRealTimers() {
  vi.useRealTimers();
  Object.assign(globalThis, { setTimeout, clearTimeout });
}
