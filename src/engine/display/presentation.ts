import type { Soundtrack } from "../audio/soundtrack.ts";
import type { GameTypes } from "../core/simulation.ts";
import type { Renderer } from "../render/renderer.ts";
import type { View } from "../render/view.ts";
import type { Runner } from "../runner/runner.ts";
import type { Direction } from "./direction.ts";

/** How a game looks and sounds, on the page and in a clip. */
export interface Presentation<T extends GameTypes = GameTypes, OwnView = View<T["state"], T["event"]>> {
  readonly soundtrack: Soundtrack<T["state"], T["event"]>;
  createView(renderer: Renderer): OwnView;
  /** Without this, a game's clips have no highlights, and only the cameras that show the whole field. */
  loadDirection?(): Promise<Direction<T>>;
  /** How long a clip goes on after the outcome, where that comes at once. */
  readonly ticksAfterOutcome?: number;
}

export interface PresentedMatch {
  readonly presentation: Presentation;
  readonly runner: Runner;
  /** For a match that other machines play too: false for an event whose sound is meant for one of those. */
  isHeard?(event: unknown): boolean;
}
