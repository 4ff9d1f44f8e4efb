/** So much at once, and then so much a second. */
export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

/** An amount that is spent, and grows back with time. */
export class Allowance {
  private readonly rate: Rate;
  private left: number;
  private atMs: number;

  constructor(rate: Rate, nowMs: number) {
    this.rate = rate;
    this.left = rate.burst;
    this.atMs = nowMs;
  }

  leftAt(nowMs: number): number {
    return Math.min(this.rate.burst, this.left + ((nowMs - this.atMs) * this.rate.perSecond) / 1000);
  }

  /** False if there was not enough left. */
  spend(amount: number, nowMs: number): boolean {
    const left = this.leftAt(nowMs);
    if (amount > left) return false;
    this.left = left - amount;
    this.atMs = nowMs;
    return true;
  }
}
