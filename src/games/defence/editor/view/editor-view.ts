import type { Progress } from "../../../../engine/core/simulation.ts";
import type { Renderer } from "../../../../engine/render/renderer.ts";
import type { Framing, View } from "../../../../engine/render/view.ts";
import type { Point } from "../../sim/map.ts";
import { RULES } from "../../sim/rules.ts";
import type { DefenceState } from "../../sim/state.ts";
import { create } from "../../sim/step.ts";
import { DefenceView } from "../../view/defence-view.ts";
import { BLANK, formatDraft, type MapDraft } from "../draft.ts";
import { type GuideState, Guides } from "./guides.ts";

type EditorState = GuideState & Progress;

/** In a drag the guides follow at once, and the land when the thing has rested this long. */
const REST_TICKS = 4;

/** Draws the map as play will, with the guides over it. */
export class MapEditorView implements View<EditorState, never> {
  private readonly guides = new Guides();
  private readonly view: DefenceView;
  private match = matchOn(BLANK);
  private built = "";
  private latest = { map: BLANK, text: "", tick: 0 };

  constructor(renderer: Renderer) {
    this.view = new DefenceView(renderer, this.guides);
  }

  /** Whether the last picture showed the field from the east. */
  get isSideways(): boolean {
    return this.view.isSideways;
  }

  prepare(): Promise<void> {
    return this.view.prepare();
  }

  reset(state: EditorState): void {
    this.built = "";
    this.observe(state);
  }

  observe({ map, tick, isStroking }: EditorState): void {
    if (map !== this.latest.map || !this.built) {
      const text = formatDraft({ ...map, name: "" });
      this.latest = { map, text, tick: text === this.latest.text ? this.latest.tick : tick };
    }
    const hasRested = !isStroking || !this.built || tick - this.latest.tick >= REST_TICKS;
    if (hasRested && this.built !== this.latest.text) {
      this.built = this.latest.text;
      this.match = { ...matchOn(map), tick };
      this.view.reset(this.match);
    }
    this.match.tick = tick;
    this.view.observe(this.match, []);
  }

  draw(state: EditorState, blend: number, framing: Framing): void {
    this.guides.state = state;
    this.view.draw(this.match, blend, framing);
  }

  /** The point of the ground at a pixel of the last picture. It may lie outside the map. */
  pointAt(pixel: { x: number; y: number }): Point {
    return this.view.pointAt(pixel);
  }

  dispose(): void {
    this.view.dispose();
  }
}

/** A match in which every route is open and no wave is to come. */
function matchOn(draft: MapDraft): DefenceState {
  const groups = draft.waves.flat();
  const unused = draft.routes.flatMap((_, index) =>
    groups.some(({ route }) => route === index + 1)
      ? []
      : { kind: "truck" as const, count: 1, at: 0, gap: 1, route: index + 1 },
  );
  const [first = [], ...later] = draft.waves;
  const map = { ...draft, waves: [[...first, ...unused], ...later] };
  return create({
    rules: RULES,
    map,
    mapNumber: 0,
    endless: false,
    seed: 0,
    firstWave: map.waves.length + 1,
  });
}
