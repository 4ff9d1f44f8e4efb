import { MathUtils } from "three";
import type { Rgb } from "../../../../engine/render/colour.ts";
import type { Framing } from "../../../../engine/render/view.ts";
import { FEATURE_RULES } from "../../sim/features/table.ts";
import { FIELD, type Point } from "../../sim/map.ts";
import type { ViewGuides } from "../../view/defence-view.ts";
import { coverageOf } from "../coverage.ts";
import type { MapDraft } from "../draft.ts";
import { type DraftFault, isWarning } from "../faults.ts";
import { between, distance, HALF_SLOT } from "../geometry.ts";
import { cornersOfLake, handleAt } from "../lake-strokes.ts";
import { onField } from "../snapping.ts";
import { PICKED_WITHIN, placeOf, type Thing } from "../things.ts";
import { type Edit, type Pen, pointsOf, type Tool } from "../tools.ts";
import { GOLD, INK, Marks, RED, WHITE } from "./marks.ts";

export interface GuideState {
  /** With the stroke so far. */
  readonly map: MapDraft;
  /** The picture's pixels to one of the window's. */
  readonly density: number;
  readonly tool: Tool;
  readonly isStroking: boolean;
  readonly cursor: Point | undefined;
  readonly selected: Thing | undefined;
  readonly pen: Pen | undefined;
  readonly preview: Edit | undefined;
  readonly faults: readonly DraftFault[];
  /** Each slot's share of the road, for the tools that change it. */
  readonly percents: readonly { readonly at: Point; readonly percent: number }[];
}

const GRID_LINES = 120;
/** The marks keep their size down to a field that is this many pixels across in the window. */
const FULL_SIZE = 720;

/** The grid, the handles, a slot's coverage, the marks on faults and the cursor. */
export class Guides implements ViewGuides {
  state: GuideState | undefined;
  private readonly marks = new Marks();
  readonly meshes = this.marks.meshes;

  draw({ area }: Framing): void {
    const { state, marks } = this;
    if (!state) return;
    const { map, preview, selected, pen, cursor, isStroking } = state;
    const across = Math.max(area.width, area.height) / state.density;
    marks.zoom = MathUtils.clamp(FULL_SIZE / across, 1, 1.7);
    this.drawGrid();
    for (const { at, percent } of state.percents) marks.label(at, `${percent}%`, WHITE, INK);

    const target = preview?.selected;
    if (selected && !isStroking) this.highlight(map, selected, GOLD, !target);
    if (target) this.highlight(preview.map, target, isStroking ? GOLD : WHITE, true);
    if (preview?.erased && !isStroking) this.highlight(map, preview.erased, RED, false);
    if (state.tool === "route" || state.tool === "move" || state.tool === "erase")
      marks.dots(map.routes.flat(), 11, WHITE);
    if (preview?.pen && (pen ?? isStroking)) this.drawPen(preview.map, preview.pen);
    else if (pen) this.drawPen(map, pen);

    this.drawLabels(state);
    if (cursor) this.drawCursor(cursor);
    marks.flush();
  }

  private drawGrid(): void {
    const { width, height } = FIELD;
    for (let x = GRID_LINES / 2; x < width; x += GRID_LINES)
      this.marks.bar([x, height / 2], 1.5, height / 2, WHITE, 0.13);
    for (let y = GRID_LINES / 2; y < height; y += GRID_LINES)
      this.marks.bar([width / 2, y], width / 2, 1.5, WHITE, 0.13);
  }

  private drawPen(map: MapDraft, pen: Pen): void {
    const points = pointsOf(map, pen);
    this.marks.dottedLine(points, GOLD);
    this.marks.dots(points.slice(-1), 18, GOLD);
  }

  private highlight(map: MapDraft, thing: Thing, colour: Rgb, showsReach: boolean): void {
    const { marks } = this;
    const at = placeOf(map, thing);
    if (!at) return;
    switch (thing.kind) {
      case "waypoints":
        marks.dottedLine(
          map.routes[thing.route]?.slice(Math.max(0, thing.index - 1), thing.index + 2) ?? [],
          colour,
        );
        marks.dots([at], 22, colour);
        break;
      case "routes":
        marks.dottedLine(map.routes[thing.index] ?? [], colour);
        break;
      case "slots":
        if (showsReach) this.drawCoverage(map, at);
        marks.frame(at, HALF_SLOT, HALF_SLOT, colour);
        break;
      case "lakes":
        for (const lake of map.lakes.slice(thing.index, thing.index + 1)) {
          marks.frame(at, lake[2] / 2, lake[3] / 2, colour);
          if (colour === GOLD) marks.dots(cornersOfLake(lake).map(handleAt), 16, GOLD);
        }
        break;
      case "landmarks":
        marks.frame(at, PICKED_WITHIN, PICKED_WITHIN, colour);
        break;
      case "features":
        marks.ring(at, FEATURE_RULES[map.features?.[thing.index]?.kind ?? "hill"].reach, colour);
        marks.dots([at], 11, colour);
    }
  }

  private drawCoverage(map: MapDraft, slot: Point): void {
    const { range, road, percent } = coverageOf(map, slot);
    this.marks.disc(slot, range, WHITE, 0.14);
    this.marks.dots(road, 14, GOLD);
    this.marks.ring(slot, range, WHITE);
    this.marks.label(slot, `${percent}%`, GOLD, INK);
  }

  private drawLabels({ map, faults }: GuideState): void {
    const { marks } = this;
    // The waves name the routes by these numbers.
    if (map.routes.length > 1)
      map.routes.forEach(([start, next], index) => {
        if (start && next)
          marks.label(
            between(start, next, Math.min(0.5, (150 + 20 * index) / distance(start, next))),
            String(index + 1),
            WHITE,
            INK,
          );
      });
    for (const fault of faults.toReversed()) {
      const at = fault.thing && placeOf(map, fault.thing);
      if (!at) continue;
      const [colour, letter] = isWarning(fault) ? [GOLD, INK] : [RED, WHITE];
      marks.ring(at, 1.6 * HALF_SLOT, colour);
      marks.label(onField([at[0] + HALF_SLOT, at[1] - HALF_SLOT], 20), "!", letter, colour);
    }
  }

  private drawCursor(at: Point): void {
    const { marks } = this;
    for (const [width, colour] of [
      [5, INK],
      [2.5, WHITE],
    ] as const) {
      const [thin, long] = [width * marks.zoom, (width + 18) * marks.zoom];
      marks.bar(at, thin, long, colour);
      marks.bar(at, long, thin, colour);
    }
  }
}
