import { type FrameContents, isLargeChoice, readFrame } from "./frames.ts";
import { MOST_WAITING_TURNS, MOST_WAITING_MESSAGES } from "./server-limits.ts";

export interface InboxNeeds {
  readonly deliver: (contents: FrameContents) => void;
  readonly isStartCostly: () => boolean;
  readonly awaitTurn: (work: () => void) => void;
}

/**
 * The frames of one socket. A pack of stages takes about a tick to read, when it is chosen and at each start. Those
 * frames wait for a turn, and all but pings waits behind them.
 */
export class Inbox {
  private readonly needs: InboxNeeds;
  /** Costly frames, unread, and what has followed them. */
  private waiting: (Buffer | FrameContents)[] = [];

  constructor(needs: InboxNeeds) {
    this.needs = needs;
  }

  receive(frame: Buffer): void {
    if (isLargeChoice(frame)) {
      const last = this.waiting.at(-1);
      // It takes the place of one that nothing has followed, so a host who clicks quickly builds up no queue.
      if (Buffer.isBuffer(last) && isLargeChoice(last)) this.waiting[this.waiting.length - 1] = frame;
      else this.hold(frame);
      return;
    }
    const contents = readFrame(frame);
    if (typeof contents === "string" || contents[0] === "ping") this.needs.deliver(contents);
    else if (contents[0] === "start" && this.needs.isStartCostly()) this.hold(frame);
    else if (this.waiting.length > 0) this.hold(contents);
    else this.needs.deliver(contents);
  }

  clear(): void {
    this.waiting = [];
  }

  private hold(item: Buffer | FrameContents): void {
    const count = this.waiting.push(item);
    const costly = this.waiting.filter((each) => Buffer.isBuffer(each)).length;
    if (count > MOST_WAITING_MESSAGES || costly > MOST_WAITING_TURNS) {
      this.clear();
      this.needs.deliver("tooFast");
    } else if (count === 1) this.needs.awaitTurn(() => this.takeTurn());
  }

  private takeTurn(): void {
    const next = this.waiting.findIndex((item, at) => at > 0 && Buffer.isBuffer(item));
    for (const item of this.waiting.splice(0, next < 0 ? Infinity : next))
      this.needs.deliver(Buffer.isBuffer(item) ? readFrame(item) : item);
    if (this.waiting.length > 0) this.needs.awaitTurn(() => this.takeTurn());
  }
}
