import type { VNode } from "preact";
import type { RoomView } from "../../../engine/net/server-messages.ts";
import type { RoomVisit } from "../room-visit.ts";
import { hasBots, lookOf, nameOfSeat } from "./players.ts";
import { presenceOf, spectatorCountOf } from "./presence.ts";
import { SignalIcon } from "./signal-icon.tsx";
import { words } from "./words/index.ts";

/** From here on, corrections are large enough to be seen. */
const POOR_PING_MS = 250;

const STATE_ICONS = { driven: "bot", offline: "offline", away: "away", slow: "slow" } as const;

/** Who has each seat, and how they are connected. */
export function Roster({ visit, view }: { visit: RoomVisit; view: RoomView }): VNode {
  const watching = spectatorCountOf(view);
  return (
    <ul class="roster" aria-label={words.roster.title}>
      {view.seats.map(
        // In a game without bots, a seat that someone has left is empty.
        (holder, seat) =>
          (holder !== "bot" || hasBots(visit)) && <Seat key={seat} {...{ visit, view, seat }} />,
      )}
      {watching > 0 && (
        <li class="spectators">
          <SignalIcon name="watching" />
          <b aria-hidden="true">{watching}</b>
          <small>{words.roster.watching(watching)}</small>
        </li>
      )}
    </ul>
  );
}

function Seat({ visit, view, seat }: { visit: RoomVisit; view: RoomView; seat: number }): VNode {
  const member = view.members.find(({ id }) => id === view.seats[seat]);
  const pingMs = member && visit.client.pings.value.get(member.id);
  const presence = member ? presenceOf(view, member) : "present";
  const isSlow = pingMs !== undefined && pingMs >= POOR_PING_MS;
  const state = presence === "present" ? (isSlow ? "slow" : undefined) : presence;
  const { colour, team } = lookOf(visit, seat);
  const notes = state ? [words.roster.states[state]] : [team, member?.id === view.host && words.roster.host];
  const ping = presence === "present" && pingMs !== undefined && words.roster.ping(Math.round(pingMs));
  return (
    <li class={state} style={{ "--seat": colour }}>
      <bdi>{nameOfSeat(visit, seat)}</bdi>
      {state && <SignalIcon name={STATE_ICONS[state]} />}
      <small>{[...notes, ping].filter(Boolean).join(" · ")}</small>
    </li>
  );
}
