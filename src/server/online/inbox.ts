import { type FrameContents, isChoice, isLargeChoice, readFrame } from "./frames.ts";
import { MOST_WAITING_TURNS, MOST_WAITING_MESSAGES } from "./server-limits.ts";

export interface InboxNeeds {
  readonly deliver: (contents: FrameContents) => void;
  readonly hasHadLargeChoice: () => boolean;
  readonly awaitTurn: (work: () => void) => void;
}

/**
 * The frames of one socket. A pack of stages takes about a tick to read, at each choice and each start. Those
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
      this.holdChoice(frame);
      return;
    }
    const contents = readFrame(frame);
    if (typeof contents === "string" || contents[0] === "ping") this.needs.deliver(contents);
    else if (keepsField(contents) && this.needs.hasHadLargeChoice()) this.holdChoice(frame);
    else if (contents[0] === "start" && this.needs.hasHadLargeChoice()) this.hold(frame);
    else if (this.waiting.length > 0) this.hold(contents);
    else this.needs.deliver(contents);
  }

  clear(): void {
    this.waiting = [];
  }

  /**
   * It takes the place of those that nothing else has followed, so a host who clicks quickly builds up no queue. A small
   * one may keep the pack of a large one, which therefore stays.
   */
  private holdChoice(frame: Buffer): void {
    const stays = (item: Buffer | FrameContents): boolean =>
      !Buffer.isBuffer(item) || !isChoice(item) || (isLargeChoice(item) && !isLargeChoice(frame));
    const first = this.waiting.findLastIndex(stays) + 1;
    if (first < this.waiting.length) this.waiting.splice(first, Infinity, frame);
    else this.hold(frame);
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

function keepsField([type, payload]: readonly [unknown, unknown]): boolean {
  return type === "choose" && typeof payload === "object" && payload !== null && "keeps" in payload;
}
