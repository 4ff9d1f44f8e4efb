// What is shown of a person, whether they have a seat or watch.
import type { VNode } from "preact";
import type { MemberView } from "../../../engine/net/server-messages.ts";
import { DeleteButton } from "../../../engine/ui/delete-button.tsx";
import { Icon } from "../../../engine/ui/icon.tsx";
import type { RoomProps } from "./room-props.ts";
import { words } from "./words/index.ts";

interface Props extends RoomProps {
  readonly member: MemberView;
}

/** Round trips in ms from which a connection shows one bar fewer. */
const SLOWER_MS = [100, 200];

export function MemberMarks({ visit: { client }, view, member: { id, isConnected, isAway } }: Props): VNode {
  const pingMs = client.pings.value.get(id);
  return (
    <>
      {id === client.welcome.value?.member && <span class="you">{words.you}</span>}{" "}
      {id === view.host && (
        <span class="host">
          <Icon name="star" />
          {words.host}
        </span>
      )}{" "}
      {!isConnected && <span class="warning">{words.disconnected}</span>}
      {isConnected && isAway && <span class="warning">{words.away}</span>}
      {isConnected && !isAway && pingMs !== undefined && (
        <span class={`ping bars-${1 + SLOWER_MS.filter((ms) => pingMs < ms).length}`}>
          {words.ping(pingMs)}
        </span>
      )}
    </>
  );
}

/** Only the host has this, and only for others. */
export function RemoveButton({ visit: { client }, view, member: { id } }: Props): VNode | null {
  if (!client.isHost || id === view.host) return null;
  // With the key, a question that was asked about one person is not answered for the next in that place.
  return (
    <DeleteButton
      key={id}
      label={words.remove}
      question={words.sure}
      onDelete={() => client.send(["remove", id])}
    />
  );
}
