import { votersOf, votesToTogglePause } from "../../engine/net/voting.ts";
import { t } from "../words/index.ts";
import type { RoomVisit } from "./room-visit.ts";
import { words } from "./words/index.ts";

/** How the vote for a pause stands, or in a pause the vote to resume. */
export interface PauseVote {
  readonly isPaused: boolean;
  /** Members. */
  readonly inFavour: readonly number[];
  readonly needed: number;
  /** Such as "1 of 2". */
  readonly count: string;
  readonly mayVote: boolean;
  readonly hasVoted: boolean;
  /** Votes, or takes the vote back. */
  readonly toggle: () => void;
}

export function pauseVoteOf({ client }: RoomVisit): PauseVote {
  const view = client.view.value;
  const own = client.welcome.value?.member ?? 0;
  const voters = view ? votersOf(view) : [];
  const isPaused = view?.clock?.speed === 0;
  const inFavour = view?.pauseVotes.filter((member) => voters.includes(member)) ?? [];
  const needed = votesToTogglePause(voters.length, isPaused);
  const hasVoted = inFavour.includes(own);
  return {
    ...{ isPaused, inFavour, needed, hasVoted },
    count: words.pause.count(inFavour.length, needed),
    mayVote: voters.includes(own),
    toggle: () => client.send(["votePause", !hasVoted]),
  };
}

/** Who has paused for all, and what it takes to resume. */
export function describePause(visit: RoomVisit): string {
  const { inFavour, needed, count, mayVote } = pauseVoteOf(visit);
  const { pausedBy = [] } = visit.client.view.value ?? {};
  const how =
    inFavour.length > 0
      ? words.pause.ready(namesOf(visit, inFavour), count)
      : mayVote
        ? words.pause.howToResume(needed)
        : words.next.playersDecide;
  return pausedBy.length > 0 ? `${words.pause.pausedBy(namesOf(visit, pausedBy))} ${how}` : how;
}

export function namesOf(visit: RoomVisit, members: readonly number[]): string {
  const own = visit.client.welcome.value?.member;
  const names = members.map((member) => (member === own ? words.next.you : visit.nameOf(member)));
  return new Intl.ListFormat(t.locale).format(names);
}
