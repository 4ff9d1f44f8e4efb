export const TICKS_PER_SECOND = 60;

export type Outcome = "playing" | "won" | "lost";

/** What the engine may read of any game's state. */
export interface Progress {
  /** Ticks played so far. */
  tick: number;
  outcome: Outcome;
  /** The name of its scenery and music. No rule may read it, since `hashOfState` leaves it out. */
  readonly world?: string;
}

/** The types of one game. The engine takes them as one parameter. */
export interface GameTypes {
  readonly setup: unknown;
  readonly state: Progress;
  /** What one seat does during one tick. */
  readonly input: unknown;
  /** A command that takes no time, and so works in a pause too. */
  readonly order: unknown;
  readonly event: unknown;
}

/**
 * A game's rules, as the engine sees them. State is plain data, so `copyOf` forks it and
 * `hashOfState` covers all that the rules read.
 */
export interface Simulation<T extends GameTypes = GameTypes> {
  create(setup: T["setup"]): T["state"];
  /** Plays one tick in place, with an input for each seat. Does nothing once the outcome is set. */
  step(state: T["state"], inputs: readonly T["input"][]): T["event"][];
  /** A faster way to copy a state than `copyOf`. It may share what never changes. */
  copy?(state: T["state"]): T["state"];
  /** Whether the match is decided, though it plays on for a moment. A room never shows that on a guess. */
  isEnding?(state: T["state"]): boolean;
  /** An event that is often guessed wrongly, and cannot be taken back. A room shows it only once it is confirmed. */
  mustBeConfirmed?(event: T["event"]): boolean;
  /** What a far seat will most likely do next, from its last few inputs. Without this, it holds the last. */
  guessInput?(recent: readonly T["input"][]): T["input"];
  /** Carries out an order between two ticks. */
  obey?(state: T["state"], order: T["order"]): T["event"][];
  /**
   * What makes two events the same one, though a rollback has moved it a little in time or place.
   * Without this, they must match in all but their tick. `state` is the one that the event has left.
   */
  causeOf?(event: T["event"], state: T["state"]): string;
}
