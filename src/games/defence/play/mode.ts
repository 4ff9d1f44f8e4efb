import type { Command, DefenceState } from "../sim/state.ts";
import type { Cursor } from "../view/cursor.ts";
import type { Pixel } from "./picking.ts";

export interface ControlledRun {
  readonly state: DefenceState;
  readonly mayOrder: boolean;
  order(command: Command): void;
}

/** A steering key or a stick that has gone down. Directions are those of the screen. */
export interface Steering {
  readonly way: Pixel;
  readonly repeat: boolean;
  /** Where it pushes now, with a length of up to 1, or nothing once it is let go. */
  push(): Pixel | undefined;
}

/** Something that has the steering, Confirm and the field to itself, until it is done or cancelled. */
export interface Mode {
  readonly cursor: Cursor | undefined;
  /** Whether what it was about has gone. */
  readonly isStale?: boolean;
  steer(steering: Steering): void;
  /** What Confirm orders, if anything. */
  readonly command: Command | undefined;
}
