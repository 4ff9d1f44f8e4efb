import type { VNode } from "preact";
import { useEffect, useReducer } from "preact/hooks";
import { votersOf } from "../../../engine/net/voting.ts";
import { namesOf } from "../pause-vote.ts";
import type { RoomStay } from "../room-stay.ts";
import type { RoomVisit } from "../room-visit.ts";
import { words } from "../words/index.ts";

const COUNTDOWN_STEP_MS = 250;

/** Under a result: who is waited for, and the room's own buttons. */
export function NextBar({ stay: { visit, pages } }: { stay: RoomStay }): VNode {
  const seconds = useSecondsLeft(visit);
  return (
    <div class="next-bar" data-floating>
      <p>
        <span role="status">{describeWait(visit)}</span>
        {seconds !== undefined && <b role="timer">{words.next.seconds(seconds)}</b>}
      </p>
      <button onClick={() => pages.openRoom()}>{words.menu.room}</button>
      {visit.client.isHost && <button onClick={() => pages.askForLobby()}>{words.menu.toLobby}</button>}
    </div>
  );
}

function describeWait(visit: RoomVisit): string {
  const view = visit.client.view.value;
  if (!view) return "";
  const voters = votersOf(view);
  const awaited = voters.filter((id) => !view.nextVotes.some(({ member }) => member === id));
  if (view.nextAtMs !== undefined && awaited.length > 0)
    return words.next.waitingFor(namesOf(visit, awaited));
  return voters.includes(visit.client.welcome.value?.member ?? 0) ? "" : words.next.playersDecide;
}

function useSecondsLeft({ client }: RoomVisit): number | undefined {
  const atMs = client.view.value?.nextAtMs;
  const [steps, step] = useReducer<number, unknown>((count) => count + 1, 0);
  useEffect(() => {
    if (atMs === undefined) return undefined;
    const timer = setTimeout(step, COUNTDOWN_STEP_MS);
    return () => clearTimeout(timer);
  }, [atMs, steps]);
  return atMs === undefined ? undefined : Math.max(0, Math.ceil((atMs - client.serverMs) / 1000));
}
