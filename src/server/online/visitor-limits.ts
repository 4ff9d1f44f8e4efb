import { Refusal } from "../../engine/net/refusal.ts";
import { CountByAddress } from "./count-by-address.ts";
import { type Capacity, requestRate, WRONG_TRIES } from "./server-limits.ts";
import { TriesByAddress } from "./tries-by-address.ts";

/** What each address has asked for and has open. */
export class VisitorLimits {
  readonly sockets = new CountByAddress();
  private readonly capacity: Capacity;
  private readonly now: () => number;
  private readonly shareWrongTry: (address: string) => void;
  private readonly requests: TriesByAddress;
  private readonly wrongTries = new TriesByAddress(WRONG_TRIES);

  /** The joined processes count this one's wrong tries too, or each would allow as many again. */
  constructor(capacity: Capacity, now: () => number, shareWrongTry: (address: string) => void) {
    this.shareWrongTry = shareWrongTry;
    this.capacity = capacity;
    this.now = now;
    this.requests = new TriesByAddress(requestRate(capacity));
  }

  /** Throws a `Refusal`. A page cannot read why a socket was refused, so it is told here that one would be. */
  admitRequest(address: string): void {
    if (!this.requests.spend(address, this.now())) throw new Refusal("tooFast");
    if (!this.mayOpenSocket(address)) throw new Refusal("tooManyPlayers");
  }

  mayOpenSocket(address: string): boolean {
    return this.sockets.of(address) < this.capacity.socketsPerAddress;
  }

  mayTry(address: string): boolean {
    return this.wrongTries.hasTry(address, this.now());
  }

  noteWrongTry(address: string): void {
    if (this.wrongTries.spend(address, this.now())) this.shareWrongTry(address);
  }

  noteWrongTryElsewhere(address: string): void {
    this.wrongTries.spend(address, this.now());
  }
}
