/** A sound to play once. */
export interface Cue {
  /** The name of a score in `assets/sounds`. */
  readonly name: string;
  /** From -1, left, to 1, right. */
  readonly pan: number;
}

/** What a game sounds like. Both functions are pure, so live play and a clip hear the same. */
export interface Soundtrack<State = unknown, Event = unknown> {
  /** The sounds that one tick's events start. */
  cues(state: State, events: readonly Event[]): Cue[];
  /** The names of the loops that run in this state. */
  loops(state: State): readonly string[];
}
