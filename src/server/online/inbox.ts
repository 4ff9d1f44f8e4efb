import { type FrameContents, isLargeChoice, readFrame } from "./frames.ts";
import { MOST_WAITING_CHOICES, MOST_WAITING_MESSAGES } from "./server-limits.ts";

export interface InboxNeeds {
  readonly deliver: (contents: FrameContents) => void;
  readonly awaitTurn: (work: () => void) => void;
}

/**
 * The frames of one socket. A pack of stages takes about a tick to check, so a large choice waits for its turn, and
 * all but pings waits behind it.
 */
export class Inbox {
  private readonly needs: InboxNeeds;
  /** Large choices, unread, and what has followed them. */
  private waiting: (Buffer | FrameContents)[] = [];

  constructor(needs: InboxNeeds) {
    this.needs = needs;
  }

  receive(frame: Buffer): void {
    if (isLargeChoice(frame)) {
      // It takes the place of one that nothing has followed, so a host who clicks quickly builds up no queue.
      if (Buffer.isBuffer(this.waiting.at(-1))) this.waiting[this.waiting.length - 1] = frame;
      else this.hold(frame);
      return;
    }
    const contents = readFrame(frame);
    if (this.waiting.length === 0 || typeof contents === "string" || contents[0] === "ping")
      this.needs.deliver(contents);
    else this.hold(contents);
  }

  clear(): void {
    this.waiting = [];
  }

  private hold(item: Buffer | FrameContents): void {
    const count = this.waiting.push(item);
    const choices = this.waiting.filter((each) => Buffer.isBuffer(each)).length;
    if (count > MOST_WAITING_MESSAGES || choices > MOST_WAITING_CHOICES) {
      this.clear();
      this.needs.deliver("tooFast");
    } else if (count === 1) this.needs.awaitTurn(() => this.deliverFirstChoice());
  }

  private deliverFirstChoice(): void {
    const next = this.waiting.findIndex((item, at) => at > 0 && Buffer.isBuffer(item));
    for (const item of this.waiting.splice(0, next < 0 ? Infinity : next))
      this.needs.deliver(Buffer.isBuffer(item) ? readFrame(item) : item);
    if (this.waiting.length > 0) this.needs.awaitTurn(() => this.deliverFirstChoice());
  }
}
