/** A few calls may come at once. After those they are far enough apart to bother neither the others nor the server. */
const MOST_AT_ONCE = 4;
const CALL_EVERY_MS = 1200;

/** How often this machine may call. */
export class CallAllowance {
  /** When all calls so far will have been made up for. */
  private clearAtMs = -Infinity;

  /** False if it is too soon. */
  spend(nowMs: number): boolean {
    const clearAtMs = Math.max(this.clearAtMs, nowMs) + CALL_EVERY_MS;
    if (clearAtMs - nowMs > MOST_AT_ONCE * CALL_EVERY_MS) return false;
    this.clearAtMs = clearAtMs;
    return true;
  }
}
