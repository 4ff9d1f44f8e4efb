import type { Presence } from "@colyseus/core";
import { PUBLIC_ADDRESS } from "./cluster-flags.ts";

const KEY = "addresses";
/** The pages that a process has served outlive it, and may be playing on another. */
const KEPT_MS = 3600_000;

/** The public addresses of the joined processes. It is kept here too, so that it holds while Redis is away. */
export class JoinedAddresses {
  private readonly presence: Presence;
  private readonly own: string;
  private readonly seenMs = new Map<string, number>();

  constructor(presence: Presence, own: string) {
    this.presence = presence;
    this.own = own;
  }

  async join(): Promise<void> {
    await this.presence.subscribe(KEY, (address: string) => this.note(address, Date.now()));
    await this.refresh();
    await this.presence.publish(KEY, this.own);
  }

  async refresh(): Promise<void> {
    await this.presence.hset(KEY, this.own, String(Date.now()));
    for (const [address, ms] of Object.entries(await this.presence.hgetall(KEY)))
      this.note(address, Number(ms));
    for (const [address, ms] of this.seenMs) {
      if (Date.now() - ms < KEPT_MS) continue;
      this.seenMs.delete(address);
      await this.presence.hdel(KEY, address);
    }
  }

  has(address: string): boolean {
    return this.seenMs.has(address);
  }

  /** An address has no scheme, since a page uses its own for every process. */
  hasOrigin(origin: string): boolean {
    const scheme = /^https?:/.exec(origin)?.[0];
    if (!scheme) return false;
    return [...this.seenMs.keys()].some((address) => new URL(`${scheme}//${address}`).origin === origin);
  }

  private note(address: string, ms: number): void {
    if (PUBLIC_ADDRESS.test(address) && URL.canParse(`http://${address}`))
      this.seenMs.set(address, Math.max(ms, this.seenMs.get(address) ?? 0));
  }
}
