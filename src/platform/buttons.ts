/** What is held down, by physical position. A press is remembered until it has been read. */
export class Buttons {
  /** Oldest first. */
  private held: string[] = [];
  private readonly unread: string[] = [];

  press(code: string): void {
    this.release(code);
    this.held.push(code);
    this.unread.push(code);
  }

  release(code: string): void {
    this.held = this.held.filter((other) => other !== code);
  }

  releaseAll(): void {
    this.held = [];
    this.forgetPresses();
  }

  forgetPresses(): void {
    this.unread.length = 0;
  }

  /** The newest of `codes` that is down. */
  newestHeld(codes: readonly string[]): string | undefined {
    return this.held.findLast((code) => codes.includes(code));
  }

  hasPress(codes: readonly string[]): boolean {
    return this.unread.some((code) => codes.includes(code));
  }

  /** The oldest unread press of one of `codes`, even if it was let go again at once. */
  takePress(codes: readonly string[]): string | undefined {
    const index = this.unread.findIndex((code) => codes.includes(code));
    return index < 0 ? undefined : this.unread.splice(index, 1)[0];
  }
}
