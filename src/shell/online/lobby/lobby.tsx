import type { VNode } from "preact";
import { Sheet } from "../../../engine/ui/sheet.tsx";
import type { RoomVisit } from "../room-visit.ts";

interface Props {
  readonly visit: RoomVisit;
  /** Given where it is a page over a running match. */
  readonly close?: () => void;
}

export function Lobby({ visit, close }: Props): VNode {
  const { client } = visit;
  return (
    <Sheet label="Room" class="dialog">
      <div class="card page">
        <p>{visit.link.value}</p>
        <ul>
          {client.view.value?.members.map(({ id }) => (
            <li key={id}>{visit.nameOf(id)}</li>
          ))}
        </ul>
        {close && <button onClick={close}>Back</button>}
        {!close && client.isHost && <button onClick={() => client.send(["start", null])}>Start</button>}
        <button onClick={() => visit.leave()}>Leave</button>
      </div>
    </Sheet>
  );
}
