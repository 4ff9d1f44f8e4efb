import { Allowance, type Rate } from "../../engine/net/allowance.ts";
import type { ClientPayloads } from "../../engine/net/client-messages.ts";

/**
 * Two players on one machine spend about 30 a second, and could not reach 130. The burst is enough for all that a
 * stall has held back.
 */
const POINTS: Rate = { burst: 1000, perSecond: 200 };

/** What makes work for the server, or is sent on to everyone, costs more. */
const COSTS: Record<keyof ClientPayloads, number> = {
  ...{ ping: 1, input: 1, leave: 1, cursor: 3, order: 5 },
  ...{ name: 5, wantSeats: 5, votePause: 5, voteNext: 5, speed: 5 },
  ...{ addBot: 5, removeBot: 5, swapSeats: 5, remove: 5, lock: 5 },
  ...{ choose: 15, call: 50, start: 50, toLobby: 50, resync: 200 },
};

/** How many messages one member may send. */
export class MessageBudget {
  private readonly points: Allowance;

  constructor(nowMs: number) {
    this.points = new Allowance(POINTS, nowMs);
  }

  /** False if there was not enough left. */
  spend(type: keyof ClientPayloads, nowMs: number): boolean {
    return this.points.spend(COSTS[type], nowMs);
  }
}
