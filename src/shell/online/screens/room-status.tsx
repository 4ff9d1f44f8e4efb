import type { VNode } from "preact";
import { Hint } from "../../../engine/ui/keys.tsx";
import { refuseFocus } from "../../../engine/ui/move-focus.ts";
import { describePause, namesOf, pauseVoteOf } from "../pause-vote.ts";
import type { RoomVisit } from "../room-visit.ts";
import { words } from "../words/index.ts";

interface Props {
  readonly visit: RoomVisit;
  /** False where a menu does that. */
  readonly tellsOfVotes: boolean;
}

/** A line by the field, for a lost connection or a vote. It stays in the page, so that it is read out. */
export function RoomStatus(props: Props): VNode {
  return (
    <div class="room-status" role="status" onMouseDown={refuseFocus}>
      <Line {...props} />
    </div>
  );
}

function Line({ visit, tellsOfVotes }: Props): VNode | null {
  const { isPaused, inFavour, count, mayVote, hasVoted, toggle } = pauseVoteOf(visit);
  if (visit.client.connection.status.value !== "connected")
    return <p class="offline">{words.reconnecting}</p>;
  if (!tellsOfVotes) return null;
  if (isPaused) return <p>{describePause(visit)}</p>;
  if (inFavour.length === 0) return null;
  return (
    <p>
      {words.pause.asked(namesOf(visit, inFavour), count)}
      {mayVote && !hasVoted && (
        <button onClick={toggle}>
          {words.pause.agree} <Hint action="pause" />
        </button>
      )}
    </p>
  );
}
