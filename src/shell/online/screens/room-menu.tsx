import type { VNode } from "preact";
import type { RunScreenProps } from "../../../engine/game/run.ts";
import { Sheet } from "../../../engine/ui/sheet.tsx";
import { Volume } from "../../settings/volume.tsx";
import { t } from "../../words/index.ts";
import { describePause, namesOf, pauseVoteOf } from "../pause-vote.ts";
import type { RoomStay } from "../room-stay.ts";
import type { RoomVisit } from "../room-visit.ts";
import { words } from "../words/index.ts";

/** The player's own menu, behind which the match goes on. In a pause for all, everyone has it. */
export function RoomMenu({ stay, actions }: { stay: RoomStay; actions: RunScreenProps["actions"] }): VNode {
  const { visit, pages } = stay;
  const { isPaused, mayVote, hasVoted, needed, count, toggle } = pauseVoteOf(visit);
  const title = isPaused ? words.pause.pausedForAll : words.menu.label;
  const tally = needed > 1 && <small>{count}</small>;
  // In a pause for all, Resume is itself the vote.
  const resumeVotes = isPaused && !stay.pause.hasGamesScreen;
  // Whoever was outvoted may still be pressing fire.
  const { view, welcome } = visit.client;
  const isSurprise = resumeVotes && !view.value?.pausedBy?.includes(welcome.value?.member ?? 0);
  return (
    <Sheet label={title} class="dialog room-menu" lockedAtFirst={isSurprise}>
      <div class="card">
        <div>
          <h2>{title}</h2>
          <p role="status">{isPaused ? describePause(visit) : describePlay(visit)}</p>
        </div>
        <div class="choices">
          <button class="primary wide" aria-disabled={resumeVotes && !mayVote} onClick={actions.resume}>
            {resumeVotes && hasVoted ? words.pause.takeBack : t.common.resume} {resumeVotes && tally}
          </button>
          {!isPaused && mayVote && (
            <button class="wide" onClick={toggle}>
              {hasVoted ? words.pause.takeBack : words.pause.forAll} {tally}
            </button>
          )}
          <button onClick={actions.clip}>{t.common.clip}</button>
          {actions.help && <button onClick={actions.help}>{t.common.help}</button>}
          <button onClick={actions.settings}>{t.common.settings}</button>
          <button onClick={() => pages.openRoom()}>{words.menu.room}</button>
          {visit.client.isHost && <button onClick={() => pages.askForLobby()}>{words.menu.toLobby}</button>}
          <button onClick={() => visit.leave()}>{words.menu.leave}</button>
          <Volume preferences={stay.needs.preferences} />
        </div>
      </div>
    </Sheet>
  );
}

function describePlay(visit: RoomVisit): string {
  const { inFavour, count } = pauseVoteOf(visit);
  const { view, ownSeats } = visit.client;
  if (inFavour.length > 0) return words.pause.asked(namesOf(visit, inFavour), count);
  const hasStandIn = view.value?.standIns.some((seat) => ownSeats.value.includes(seat));
  return hasStandIn ? words.menu.botDrives : words.menu.goesOn;
}
