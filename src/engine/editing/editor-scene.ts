// An editor's field is shown like a match. Its one seat's input is the draft, and its ticks move water and debris.
import type { Progress, Simulation } from "../core/simulation.ts";
import type { Presentation, PresentedMatch } from "../display/presentation.ts";
import type { Renderer } from "../render/renderer.ts";
import type { View } from "../render/view.ts";
import { Runner } from "../runner/runner.ts";
import { liveSource } from "../runner/sources.ts";

interface EditorTypes<Shown> {
  readonly setup: Shown;
  readonly state: Shown & Progress;
  readonly input: Shown;
  readonly order: never;
  readonly event: never;
}

export function editorPresentation<Shown, OwnView extends View<Shown & Progress, never>>(
  createView: (renderer: Renderer) => OwnView,
): Presentation<EditorTypes<Shown>, OwnView> {
  return { createView, soundtrack: { cues: () => [], loops: () => [] } };
}

export function editorScene<Shown extends object>(
  presentation: Presentation<EditorTypes<Shown>>,
  shown: () => Shown,
): PresentedMatch {
  const showInput: Simulation<EditorTypes<Shown>> = {
    create: (first) => ({ ...first, tick: 0, outcome: "playing" }),
    step(state, [latest]) {
      Object.assign(state, latest).tick++;
      return [];
    },
  };
  return { presentation, runner: new Runner(showInput, { setup: shown(), seats: [liveSource(shown)] }) };
}
