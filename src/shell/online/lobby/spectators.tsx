import type { VNode } from "preact";
import { MemberMarks, RemoveButton } from "./member.tsx";
import type { RoomProps } from "./room-props.ts";
import { words } from "./words/index.ts";

export function Spectators({ visit, view }: RoomProps): VNode | null {
  const unseated = view.members.filter(({ id }) => !view.seats.includes(id));
  if (unseated.length === 0) return null;
  return (
    <div class="spectators">
      <h3>{words.watching}</h3>
      <ul aria-label={words.watching}>
        {unseated.map((member) => (
          <li key={member.id}>
            <b>
              <bdi>{visit.nameOf(member.id)}</bdi>
            </b>{" "}
            <p class="member-marks">
              <MemberMarks {...{ visit, view, member }} />{" "}
              {member.isConnected && member.wantsSeats > 0 && <span>{words.waitsForSeat}</span>}
            </p>
            <div class="buttons">
              <RemoveButton {...{ visit, view, member }} />
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
