import type { VNode } from "preact";
import { SEAT_LOOKS } from "../view/seats.ts";
import "./seat-mark.css";

/** The mark that floats over a seat's tank. In versus it has the colour of the team's first seat. */
export function SeatMark({ seat, team }: { seat: number; team?: number }): VNode {
  return (
    <i
      class={`seat-mark ${SEAT_LOOKS[seat]?.mark}`}
      style={{ background: SEAT_LOOKS[team ?? seat]?.colour }}
    />
  );
}
