import type { ClientPayloads } from "../../engine/net/client-messages.ts";
import { Allowance, type Rate } from "./allowance.ts";

/**
 * Two players on one machine spend about 30 a second, and could not reach 130. The burst is enough for all that a
 * stall has held back.
 */
const POINTS: Rate = { burst: 1000, perSecond: 200 };

/** What makes work for the server, or is sent on to everyone, costs more than the 1 point of any other message. */
const COSTS: Partial<Record<keyof ClientPayloads, number>> = {
  ...{ cursor: 3, order: 5, name: 5, speed: 5, wantSeats: 5, votePause: 5, swapSeats: 5, lock: 5 },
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
    return this.points.spend(COSTS[type] ?? 1, nowMs);
  }
}
