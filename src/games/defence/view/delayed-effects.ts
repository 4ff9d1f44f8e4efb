/** Effects that start some ticks after their event. */
export class DelayedEffects {
  private waiting: { ticksLeft: number; readonly start: () => void }[] = [];

  reset(): void {
    this.waiting = [];
  }

  after(ticks: number, start: () => void): void {
    this.waiting.push({ ticksLeft: ticks, start });
  }

  /** Called once a tick, after that tick's calls of `after`. */
  observe(): void {
    if (this.waiting.length === 0) return;
    for (const { ticksLeft, start } of this.waiting) if (ticksLeft <= 0) start();
    this.waiting = this.waiting.filter((effect) => effect.ticksLeft-- > 0);
  }
}
