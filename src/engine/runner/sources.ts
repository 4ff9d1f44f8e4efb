import type { GameTypes } from "../core/simulation.ts";

/** A device or a bot. It is asked once for each tick, as that tick is played. */
export interface LiveSource<T extends GameTypes = GameTypes> {
  readonly kind: "live";
  read(state: T["state"]): T["input"];
}

/** A seat in a replay. A match's first tick is tick 1. */
export interface RecordedSource<T extends GameTypes = GameTypes> {
  readonly kind: "recorded";
  inputFor(tick: number): T["input"];
  ordersAfter(tick: number): readonly T["order"][];
}

/** Where one seat's inputs come from. */
export type InputSource<T extends GameTypes = GameTypes> = LiveSource<T> | RecordedSource<T>;

export const NO_ORDERS: readonly never[] = [];

export function liveSource<T extends GameTypes>(read: (state: T["state"]) => T["input"]): LiveSource<T> {
  return { kind: "live", read };
}

export function readInputs<T extends GameTypes>(
  seats: readonly InputSource<T>[],
  state: T["state"],
  tick: number,
): T["input"][] {
  return seats.map((seat) => (seat.kind === "live" ? seat.read(state) : seat.inputFor(tick)));
}

/** In the order of the seats. */
export function readOrders<T extends GameTypes>(
  seats: readonly InputSource<T>[],
  tick: number,
): readonly T["order"][] {
  let orders: readonly T["order"][] = NO_ORDERS;
  for (const seat of seats) {
    const own = seat.kind === "live" ? NO_ORDERS : seat.ordersAfter(tick);
    if (own.length > 0) orders = [...orders, ...own];
  }
  return orders;
}
