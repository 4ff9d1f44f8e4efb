import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { MemberView } from "../../../engine/net/server-messages.ts";
import { Sheet } from "../../../engine/ui/sheet.tsx";
import { t } from "../../../engine/words/index.ts";
import type { RoomVisit } from "../room-visit.ts";
import { Arrivals } from "./arrivals.tsx";
import { Draft } from "./draft.ts";
import { GameChoices } from "./game-choices.tsx";
import { Invitation } from "./invitation.tsx";
import { OwnPlace } from "./own-place.tsx";
import type { Chosen, RoomProps } from "./room-props.ts";
import { Seats } from "./seats.tsx";
import { Spectators } from "./spectators.tsx";
import { useKeptFocus } from "./use-kept-focus.ts";
import { words } from "./words/index.ts";
import "./lobby.css";

interface Props {
  readonly visit: RoomVisit;
  /** Given where it is a page over a running match. */
  readonly close?: () => void;
}

/** A room's link, its seats and its game. Over a running match it has only what can still be changed. */
export function Lobby({ visit, close }: Props): VNode | null {
  const { client } = visit;
  const view = client.view.value;
  const own = view?.members.find(({ id }) => id === client.welcome.value?.member);
  return view && own ? <Room {...{ visit, view, own, close }} /> : null;
}

function Room({ visit, view, own, close }: Props & RoomProps & { own: MemberView }): VNode {
  const { client } = visit;
  const card = useRef<HTMLDivElement>(null);
  useKeptFocus(card);
  // A guest has come to see who is there. The order stays if they become the host, so that nothing moves under a finger.
  const [invitesFirst] = useState(client.isHost);
  const draft = useMemo(
    () =>
      new Draft(({ game, settings }: Chosen) => {
        if (game === visit.chosen.peek()?.game) visit.chooseSettings(settings);
      }),
    [visit],
  );
  const starting = useMemo(() => new Draft(() => client.send(["start", null])), [client]);
  const start = (): void => {
    draft.flush();
    if (!starting.shown.peek()) starting.set(true);
  };
  const isInMatch = client.match.value !== undefined;
  const [drafted, confirmed] = [draft.shown.value, visit.chosen.value];
  const chosen = !isInMatch && drafted?.game === confirmed?.game ? drafted : confirmed;
  const isConnected = client.connection.status.value === "connected";

  return (
    <Sheet label={words.room} class="dialog">
      <div ref={card} class={isInMatch ? "card page lobby in-match" : "card page lobby"}>
        <header>
          <h2>{words.room}</h2>
          <p class="waiting" role="status">
            {!isConnected && words.reconnecting}
            {isConnected && !isInMatch && !client.isHost && (
              <>
                {words.waitingFor[0]}
                <bdi>{visit.nameOf(view.host)}</bdi>
                {words.waitingFor[1]}
              </>
            )}
          </p>
          {!isInMatch && client.isHost && (
            <button class="primary" onClick={start}>
              {words.start}
            </button>
          )}
          {close ? (
            <button class="primary" onClick={close}>
              {t.common.back}
            </button>
          ) : (
            <button onClick={() => visit.leave()}>{words.leave}</button>
          )}
        </header>
        {invitesFirst && <Invitation {...{ visit, view }} />}
        <div class="people">
          <Seats {...{ visit, view, chosen }} />
          <OwnPlace {...{ visit, own, chosen }} />
          <Spectators {...{ visit, view }} />
        </div>
        {!isInMatch && <GameChoices {...{ visit, chosen, draft }} />}
        {!invitesFirst && <Invitation {...{ visit, view }} />}
        <Arrivals {...{ visit, view }} />
      </div>
    </Sheet>
  );
}
