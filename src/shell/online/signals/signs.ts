// What is shown for a moment during a match: over the field, and in the list beside it.
import type { Point } from "../../../engine/game/online-game.ts";
import type { Call } from "../../../engine/net/client-messages.ts";
import { PassingList } from "./passing-list.ts";

/** A name that follows its seat's place, with a call if they have made one. */
export interface Label {
  readonly seat: number;
  readonly call?: Call;
}

export interface Marker {
  readonly seat: number;
  readonly at: Point;
}

export interface Line {
  readonly text: string;
  /** A large panel says the same all the time. */
  readonly isTip?: boolean;
  /** Whose colour it has. */
  readonly seat?: number;
  readonly call?: Call;
}

export const SHOWN_MS = { name: 3000, ownName: 4000, call: 2500, marker: 4000, line: 5000 };

/** A seat has one label and one marker at most. */
export class Signs {
  readonly labels = new PassingList<Label>();
  readonly markers = new PassingList<Marker>();
  readonly lines = new PassingList<Line>();

  clear(): void {
    for (const list of [this.labels, this.markers, this.lines]) list.clear();
  }
}
