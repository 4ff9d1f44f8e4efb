import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ClientMessage } from "../../../engine/net/client-messages.ts";
import { MOST_SEATS } from "../../../engine/net/limits.ts";
import { useInputContext, useUi } from "../../../engine/ui/context.ts";
import { t } from "../../../engine/words/index.ts";
import { RemoveButton } from "./member.tsx";
import type { Chosen, RoomProps } from "./room-props.ts";
import { SeatCard } from "./seat-card.tsx";
import { botsUpTo, removeBot, swap, teamUp } from "./seat-moves.ts";
import { words } from "./words/index.ts";
import "./seats.css";

const SEATS = [...Array(MOST_SEATS).keys()];
/** A move that has changed nothing by now never will. */
const ANSWER_MS = 1000;

/** The four seats, with the host's buttons. A swap is one press on each of two cards. */
export function Seats({ visit, view, chosen }: RoomProps & { chosen: Chosen | undefined }): VNode {
  const { input, speaker } = useUi();
  const { client } = visit;
  const { seats } = view;
  const looks = SEATS.map((seat) => chosen?.game.lookOf(chosen.settings, seat));
  const teams = looks.map((look) => look?.team);
  const { least, hasBots } = chosen?.game.seatingOf(chosen.settings) ?? { least: 0, hasBots: false };
  const arranges = client.isHost && !client.match.value;

  // If the seats change meanwhile, someone else may be sitting in the one that was picked.
  const [picked, setPicked] = useState<{ readonly seat: number; readonly among: string } | undefined>(
    undefined,
  );
  const moving = arranges && picked?.among === seats.join() ? picked.seat : undefined;
  useInputContext(
    input,
    { layer: "listener", once: { back: () => setPicked(undefined) } },
    moving !== undefined,
  );

  // A move counts on the seats as they are shown, so a second press must wait for the answer to the first.
  const lastMove = useRef({ among: "", atMs: -Infinity });
  const send = (messages: readonly ClientMessage[]): void => {
    const { among, atMs } = lastMove.current;
    if (among === seats.join() && performance.now() - atMs < ANSWER_MS) return;
    lastMove.current = { among: seats.join(), atMs: performance.now() };
    setPicked(undefined);
    for (const message of messages) client.send(message);
    speaker.play({ name: "select", pan: 0 });
  };

  const swapButton = (seat: number): Action | undefined => {
    const isTaken = seat < seats.length;
    if (moving === seat) return [t.common.cancel, () => setPicked(undefined)];
    if (moving !== undefined)
      return isTaken || hasBots ? [words.moveHere, () => send(swap(seats, moving, seat))] : undefined;
    return isTaken && seats.length > 1
      ? [words.swap, () => setPicked({ seat, among: seats.join() })]
      : undefined;
  };
  const botButton = (seat: number): Action | undefined => {
    if (seats[seat] === "bot") return [words.remove, () => send(removeBot(seats, teams, seat))];
    const isNext = hasBots && seat >= seats.length && seat <= Math.max(seats.length, least);
    return isNext ? [words.addBot, () => send(botsUpTo(seats, seat))] : undefined;
  };
  const teaming = arranges && hasBots ? teamUp(seats, teams) : [];

  return (
    <div class="players" role="group" aria-label={words.players}>
      <div class="seats">
        {[...new Set(teams)].map(
          (team) =>
            team && (
              <h3 key={team} style={{ color: looks[teams.indexOf(team)]?.colour }}>
                {team}
              </h3>
            ),
        )}
        {SEATS.map((seat) => {
          const member = view.members.find(({ id }) => id === seats[seat]);
          return (
            <SeatCard
              key={seat}
              {...{ visit, view, seat, chosen }}
              getsBot={seat < least}
              isMoving={seat === moving}
            >
              {arranges && buttonFor(swapButton(seat))}
              {arranges && moving === undefined && buttonFor(botButton(seat))}
              {member && moving === undefined && <RemoveButton {...{ visit, view, member }} />}
            </SeatCard>
          );
        })}
      </div>
      {teaming.length > 0 && (
        <button class="small" onClick={() => send(teaming)}>
          {words.teamUp}
        </button>
      )}
    </div>
  );
}

type Action = readonly [label: string, act: () => void];

function buttonFor(action: Action | undefined): VNode | undefined {
  return action && <button onClick={action[1]}>{action[0]}</button>;
}
