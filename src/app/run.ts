import type { Feed } from "../core/feed.ts";
import type { Game } from "../platform/game.ts";
import type { Recorder } from "../replays/recorder.ts";
import type { Screen } from "./screen.ts";

/** A person's way through a game, from its start to a loss, the last win or the menu. It has one replay. */
export interface Run {
  readonly game: Game;
  readonly recorder: Recorder;
  readonly feed: Feed;
  /** The screen that leads into the present stage. */
  opening(): Screen;
  /** The screen for the present stage's outcome. */
  result(): Screen;
  /** What follows a win: this run on its next stage, or a new one. */
  next(): Run;
  /** A new run from the start of the present stage. */
  again(): Run;
  isControl(code: string): boolean;
}
