import { matchMaker } from "@colyseus/core";
import { logFault } from "./log.ts";
import { ENDED_ROOM_SECONDS, MOST_ENDED_ROOMS } from "./server-limits.ts";

const keyOf = (code: string): string => `ended:${code}`;

/** The codes of rooms that have lately ended. They lie in Colyseus's presence, which joined processes share. */
export class EndedRooms {
  /** Those that this process has put there, oldest first. */
  private readonly codes: string[] = [];

  add(code: string): void {
    this.store(code).catch((fault: unknown) => logFault("An ended room could not be noted", fault));
  }

  async has(code: string): Promise<boolean> {
    return Boolean(await matchMaker.presence.get(keyOf(code)));
  }

  private async store(code: string): Promise<void> {
    const oldest = this.codes.push(code) > MOST_ENDED_ROOMS ? this.codes.shift() : undefined;
    await matchMaker.presence.setex(keyOf(code), "1", ENDED_ROOM_SECONDS);
    // The local presence keeps a deleted key's timer, but replaces that of a key which is set again.
    if (oldest) await matchMaker.presence.setex(keyOf(oldest), "", 1);
  }
}
