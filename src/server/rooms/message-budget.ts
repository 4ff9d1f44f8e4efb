import type { ClientPayloads } from "../../engine/net/client-messages.ts";

/** Two players on one machine spend about 30 a second, and could not reach 130. */
const POINTS_PER_SECOND = 200;
/** Enough for all that a stall has held back. */
const MOST_POINTS = 1000;

/** What makes work for the server, or is sent on to everyone, costs more than the 1 point of any other message. */
const COSTS: Partial<Record<keyof ClientPayloads, number>> = {
  ...{ cursor: 3, order: 5, name: 5, speed: 5, wantSeats: 5, votePause: 5, swapSeats: 5, lock: 5 },
  ...{ choose: 15, call: 50, start: 50, toLobby: 50, resync: 200 },
};

/** How many messages one member may send. */
export class MessageBudget {
  private points = MOST_POINTS;
  private atMs: number;

  constructor(nowMs: number) {
    this.atMs = nowMs;
  }

  /** False if there was not enough left. */
  spend(type: keyof ClientPayloads, nowMs: number): boolean {
    this.points = Math.min(MOST_POINTS, this.points + ((nowMs - this.atMs) * POINTS_PER_SECOND) / 1000);
    this.atMs = nowMs;
    const cost = COSTS[type] ?? 1;
    if (cost > this.points) return false;
    this.points -= cost;
    return true;
  }
}
