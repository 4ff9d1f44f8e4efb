/** What has just happened, and changed what the same press means. */
type Change = "reachedFork" | "ordered" | "cancelled";

const HURRIED_MS = 500;

/** Tells a second press that was meant for what was there before from one that is meant for what is there now. */
export class Hurry {
  private last: { readonly change: Change; readonly ms: number } | undefined;

  note(change: Change): void {
    this.last = { change, ms: performance.now() };
  }

  follows(change: Change): boolean {
    return this.last?.change === change && performance.now() < this.last.ms + HURRIED_MS;
  }
}
