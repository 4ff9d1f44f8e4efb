import type { ComponentChildren, VNode } from "preact";
import { MemberMarks } from "./member.tsx";
import type { Chosen, RoomProps } from "./room-props.ts";
import { words } from "./words/index.ts";

interface Props extends RoomProps {
  readonly seat: number;
  /** None until the game has loaded. */
  readonly chosen: Chosen | undefined;
  /** Whether a bot will play here if it stays free. */
  readonly getsBot: boolean;
  readonly isMoving: boolean;
  /** The host's buttons. */
  readonly children: ComponentChildren;
}

export function SeatCard({ visit, view, seat, chosen, getsBot, isMoving, children }: Props): VNode {
  const look = chosen?.game.lookOf(chosen.settings, seat);
  const holder = view.seats[seat];
  const member = view.members.find(({ id }) => id === holder);
  const isSecond = member !== undefined && view.seats.indexOf(member.id) < seat;
  const kinds = { free: holder === undefined, absent: member?.isConnected === false, moving: isMoving };
  const classes = Object.entries(kinds).flatMap(([name, applies]) => (applies ? name : []));
  return (
    <div
      class={["seat", ...classes].join(" ")}
      role="group"
      aria-label={look?.team ? `${words.seat(seat)} (${look.team})` : words.seat(seat)}
      style={{ "--seat": look?.colour }}
    >
      <div class="picture" aria-hidden="true">
        {chosen?.game.renderSeat(chosen.settings, seat)}
      </div>
      <b>
        {member ? <bdi>{visit.nameOf(member.id)}</bdi> : holder === undefined ? words.free : words.bot}
        {isSecond && <span>{words.second}</span>}
      </b>
      <p class="member-marks">
        {member && <MemberMarks {...{ visit, view, member }} />}{" "}
        {view.standIns.includes(seat) && <span>{words.botDrives}</span>}
        {holder === undefined && getsBot && words.getsBot}
      </p>
      <div class="buttons">{children}</div>
    </div>
  );
}
