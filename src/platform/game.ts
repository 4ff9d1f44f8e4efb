import type { WebGLRenderer } from "three";
import type { Progress, Simulation } from "../core/simulation.ts";
import type { View } from "../render/view.ts";
import type { Soundtrack } from "./sound/soundtrack.ts";

/** All that the engine needs of a game to play it, show it and sound it. */
export interface Game<Setup = unknown, State extends Progress = Progress, Input = unknown, Event = unknown> {
  readonly simulation: Simulation<Setup, State, Input, Event>;
  readonly soundtrack: Soundtrack<State, Event>;
  createView(renderer: WebGLRenderer): View<State, Event>;
  /** A plain JSON copy of what can be seen. */
  snapshot(state: State): unknown;
}
