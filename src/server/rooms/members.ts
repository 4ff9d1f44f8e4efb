import type { JoinRequest } from "../../engine/net/client-messages.ts";
import { MOST_MEMBERS, RETURN_MS } from "../../engine/net/limits.ts";
import { Refusal } from "../../engine/net/refusal.ts";
import type { ServerMessage } from "../../engine/net/server-messages.ts";
import { Member } from "./member.ts";

/** A reload takes less, so it does not cost the host their role. */
const HOST_SILENCE_MS = 5000;
/** Long enough to paste the link into a chat. */
const HOST_HIDDEN_MS = 30_000;
const MOST_REMEMBERED_REMOVALS = 200;

/** Who is in a room, who may enter it, and who is its host. */
export class Members {
  all: readonly Member[] = [];
  isLocked = false;
  host = 1;
  private readonly newToken: () => string;
  private removedTokens: readonly string[] = [];
  private lastId = 0;

  constructor(newToken: () => string) {
    this.newToken = newToken;
  }

  get connected(): Member[] {
    return this.all.filter(({ peer }) => peer);
  }

  find(id: unknown): Member | undefined {
    return this.all.find((member) => member.id === id);
  }

  /** The member who is coming back, or a new one. Throws a `Refusal`. */
  admit(request: JoinRequest, nowMs: number, hasSeat: (id: number) => boolean): Member {
    const { token, earlierTokens = [], attempt } = request;
    const samePage = attempt && this.all.find((member) => member.attempt?.page === attempt.page);
    // A try that a stall has held up must not push out the one that followed it.
    if (samePage?.attempt && attempt && attempt.number < samePage.attempt.number)
      throw new Refusal("openElsewhere");
    const known =
      samePage ??
      this.all.find((member) => member.token === token) ??
      this.all.find((member) => !member.peer && earlierTokens.includes(member.token));
    if (known) return known;
    if (this.removedTokens.some((each) => each === token || earlierTokens.includes(each)))
      throw new Refusal("removed");
    if (this.isLocked) throw new Refusal("locked");
    if (this.all.length >= MOST_MEMBERS) {
      const gone = this.all.find(({ id, peer }) => !peer && !hasSeat(id));
      if (!gone) throw new Refusal("full");
      this.forget(gone);
    }
    const member = new Member(++this.lastId, this.newToken(), nowMs);
    this.all = [...this.all, member];
    return member;
  }

  forget(member: Member): void {
    this.all = this.all.filter((other) => other !== member);
  }

  keepOut({ token }: Member): void {
    this.removedTokens = [...this.removedTokens, token].slice(-MOST_REMEMBERED_REMOVALS);
  }

  /** Those whose place is kept no longer. */
  overdueAt(nowMs: number): Member[] {
    return this.all.filter(({ heardMs }) => nowMs - heardMs > RETURN_MS);
  }

  /** The host is the earliest member who is there, so whoever made the room gets it back on their return. */
  chooseHost(nowMs: number): void {
    const heard = this.all.filter(({ heardMs }) => nowMs - heardMs < HOST_SILENCE_MS);
    const looking = heard.find(({ lookedMs }) => nowMs - lookedMs < HOST_HIDDEN_MS);
    this.host = (looking ?? heard[0] ?? this.find(this.host) ?? this.all[0])?.id ?? this.host;
  }

  broadcast(message: ServerMessage): void {
    for (const { peer } of this.all) peer?.send(message);
  }
}
