/** A match as other people's programs see it. They get copies, never the state itself. */
export interface Match<Input, Event, Snapshot> {
  /** Plays one tick and returns its events. Does nothing once the outcome is set. */
  step(input?: readonly Input[]): Event[];
  /** A plain JSON copy of what can be seen. */
  snapshot(): Snapshot;
  /** A string that covers the whole state. */
  hash(): string;
  /** An independent match that goes on from this tick. */
  clone(): Match<Input, Event, Snapshot>;
  /** The match so far, from its first tick, as the bytes of a `.bsreplay` file. */
  replay(): Promise<Uint8Array>;
}
