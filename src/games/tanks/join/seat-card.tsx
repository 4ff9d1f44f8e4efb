import type { VNode } from "preact";
import { type Controller, isPad } from "../../../engine/input/controllers.ts";
import type { Seat } from "../play/party.ts";
import { ControllerKeys } from "../screens/controller-keys.tsx";
import { SeatMark } from "../screens/seat-mark.tsx";
import { SeatPortrait } from "../screens/seat-portrait.tsx";
import { SEAT_LOOKS } from "../view/seats.ts";
import { t } from "../words/index.ts";
import { words } from "../words/join.ts";

interface Props {
  readonly at: number;
  /** None if it is free. */
  readonly seat: Seat | undefined;
  readonly team: number | undefined;
  /** Whether a bot will play here if it stays free. */
  readonly getsBot: boolean;
  readonly padsInUse: readonly Controller[];
  /** Seats the controller that pressed the button. */
  readonly sit: () => void;
  readonly set: (seat: Seat | undefined) => void;
}

export function SeatCard({ at, seat, team, getsBot, padsInUse, sit, set }: Props): VNode {
  const name = t.common.player(at);
  const [label, next] =
    seat === undefined
      ? [words.addBot, "bot" as const]
      : [seat === "bot" || seat === "person" ? words.remove : words.leave, undefined];
  const isOpen = seat === undefined || seat === "bot" || seat === "person";
  return (
    <div
      class={seat ? "seat" : "seat free"}
      role="group"
      aria-label={name}
      style={{ "--seat": SEAT_LOOKS[team ?? at]?.colour }}
    >
      <SeatPortrait seat={team ?? at} label={name} />
      <b>
        <SeatMark seat={at} team={team} />
        {name}
      </b>
      <p>
        {seat === undefined && (getsBot ? words.getsBot : words.free)}
        {seat === "bot" && t.tanks.bot}
        {seat === "person" && words.waiting}
        {!isOpen && <ControllerKeys controller={seat} />}
        {isPad(seat) && !padsInUse.includes(seat) && <small>{words.padAway}</small>}
      </p>
      <div>
        {/* It stays in its place, so that the focus does. */}
        <button onClick={() => set(next)}>{label}</button>
        {isOpen && (
          <button
            onClick={({ currentTarget }) => {
              if (currentTarget === document.activeElement)
                currentTarget.parentElement?.querySelector("button")?.focus();
              sit();
            }}
          >
            {words.sit}
          </button>
        )}
      </div>
    </div>
  );
}
