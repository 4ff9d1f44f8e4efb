import { Attention, type JoinRequest } from "../../engine/net/client-messages.ts";
import { SILENCE_MS } from "../../engine/net/limits.ts";
import { cleanPlayerName } from "../../engine/net/player-name.ts";
import type { MemberView, ServerMessage } from "../../engine/net/server-messages.ts";
import { MessageBudget } from "./message-budget.ts";

/** The server's end of one connection. */
export interface Peer {
  send(message: ServerMessage): void;
  /** What was sent before still arrives. */
  close(): void;
}

/** One machine in a room. It outlasts its connections. */
export class Member {
  readonly id: number;
  /** The secret with which it comes back. */
  readonly token: string;
  /** It outlasts connections too, so that joining again does not refill it. */
  readonly budget: MessageBudget;
  name = "";
  wantsSeats = 1;
  pingMs = 0;
  /** What it points at, for those who come later. */
  cursor: number | null = null;
  peer: Peer | undefined;
  /** The one that made its latest connection. */
  attempt: JoinRequest["attempt"];
  heardMs: number;
  /** When it last had the game in view. */
  lookedMs: number;
  /** When it last had its hands on the controls. */
  droveMs: number;

  constructor(id: number, token: string, nowMs: number) {
    this.id = id;
    this.token = token;
    this.budget = new MessageBudget(nowMs);
    this.heardMs = this.lookedMs = this.droveMs = nowMs;
  }

  rename(text: string): void {
    this.name = cleanPlayerName(text);
  }

  noteAttention(attention: number, nowMs: number): void {
    if (attention >= Attention.looking) this.lookedMs = nowMs;
    if (attention >= Attention.driving) this.droveMs = nowMs;
  }

  isAwayAt(nowMs: number): boolean {
    return nowMs - this.lookedMs > SILENCE_MS;
  }

  needsStandInAt(nowMs: number): boolean {
    return nowMs - this.droveMs > SILENCE_MS;
  }

  viewAt(nowMs: number): MemberView {
    const { id, name, wantsSeats } = this;
    return { id, name, wantsSeats, isConnected: this.peer !== undefined, isAway: this.isAwayAt(nowMs) };
  }
}
