import type { RoomView } from "../../engine/net/server-messages.ts";
import { votesToTogglePause } from "../../engine/net/voting.ts";

/** What the players of one match have asked for. `voters` are the ids of those who are there to ask. */
export class Votes {
  pause: readonly number[] = [];
  /** In a pause, those who made it. */
  pausedBy: readonly number[] | undefined;
  next: RoomView["nextVotes"] = [];
  nextAtMs: number | undefined;

  votePause(member: number, isFor: boolean): void {
    this.pause = [...this.pause.filter((other) => other !== member), ...(isFor ? [member] : [])];
  }

  isPauseCarried(voters: readonly number[], isPaused: boolean): boolean {
    const inFavour = voters.filter((id) => this.pause.includes(id)).length;
    return inFavour >= votesToTogglePause(voters.length, isPaused);
  }

  voteNext(member: number, choice: string | undefined): void {
    this.next = [...this.next.filter((vote) => vote.member !== member), { member, choice }];
  }

  /** Whoever has left the room, or was sent away, has no say. */
  keepThoseOf(members: readonly number[]): void {
    this.pause = this.pause.filter((member) => members.includes(member));
    this.next = this.next.filter(({ member }) => members.includes(member));
    if (this.next.length === 0) this.nextAtMs = undefined;
  }

  isNextCarried(voters: readonly number[], nowMs: number): boolean {
    if (this.nextAtMs === undefined) return false;
    return nowMs >= this.nextAtMs || voters.every((id) => this.next.some(({ member }) => member === id));
  }

  /** The one with most votes. A tie goes to the earliest. */
  get choice(): string | undefined {
    const choices = this.next.flatMap(({ choice }) => choice ?? []);
    const countOf = (choice: string): number => choices.filter((other) => other === choice).length;
    return choices.toSorted((a, b) => countOf(b) - countOf(a))[0];
  }
}
