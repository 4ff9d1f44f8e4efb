import type { VNode } from "preact";
import { labelOfSeat } from "../labels.ts";
import type { Seating } from "../play/seating.ts";

interface Props {
  readonly seating: Seating;
  readonly seat: number;
  /** For where there is little room. */
  readonly short?: string;
}

/** A name may be written from right to left, so it is set apart. */
export function SeatName({ seating, seat, short }: Props): VNode {
  const name = seating.nameOf?.(seat);
  return name ? (
    <bdi class="seat-name" data-short={short}>
      {name}
    </bdi>
  ) : (
    <>{short ?? labelOfSeat(seating.log.state, seat)}</>
  );
}
