import { MOST_CHOICE_SHARE } from "./server-limits.ts";

/** Work that took longer than this was held up by something else, such as a sleeping computer. */
const LONGEST_REST_MS = 1000;

/** Spaces out costly work, so that it takes only a share of the process's time. Addresses take turns. */
export class Turns {
  private readonly waiting = new Map<string, (() => void)[]>();
  private isBusy = false;

  /** It is done at once if nothing else has been done lately. It must not throw. */
  add(address: string, work: () => void): void {
    const own = this.waiting.get(address) ?? [];
    own.push(work);
    this.waiting.set(address, own);
    if (!this.isBusy) this.takeTurn();
  }

  private takeTurn(): void {
    const [first] = this.waiting;
    this.isBusy = first !== undefined;
    if (!first) return;
    const [address, own] = first;
    const work = own.shift();
    this.waiting.delete(address);
    if (own.length > 0) this.waiting.set(address, own);
    const startMs = performance.now();
    work?.();
    const restMs = (performance.now() - startMs) * (1 / MOST_CHOICE_SHARE - 1);
    setTimeout(() => this.takeTurn(), Math.min(restMs, LONGEST_REST_MS));
  }
}
