import { batch, computed, signal } from "@preact/signals";
import type { LevelEditor } from "../../../engine/editing/level-editor.ts";
import type { Point } from "../sim/map.ts";
import type { MapDraft } from "./draft.ts";
import { distance, isSame } from "./geometry.ts";
import { editOf } from "./strokes.ts";
import { withSuggestedSlots } from "./suggest-slots.ts";
import { placeOf, type Thing, without } from "./things.ts";
import { type Edit, type Pen, pointsOf, type Stroke, type ToolChoice } from "./tools.ts";

type Editor = Pick<LevelEditor<MapDraft>, "current" | "change" | "playSound">;

/** How far a pointer may miss a thing, unless the field is small on screen. */
export const LEAST_REACH = 40;
/** The share of its reach that a pointer may slip in a click. */
const SLIP = 0.45;

/** The tool, the cursor, what is selected, and the stroke that is under way. */
export class FieldTools {
  readonly choice = signal<ToolChoice>({ tool: "route", landmark: "house", feature: "hill" });
  readonly cursor = signal<Point | undefined>(undefined);
  readonly selected = signal<Thing | undefined>(undefined);
  readonly pen = signal<Pen | undefined>(undefined);
  readonly stroke = signal<Stroke | undefined>(undefined);
  /** What the last press could not add, since the map has all that it may. */
  readonly full = signal<Edit["full"]>(undefined);
  /** What the stroke has done so far, or else what a click would do. */
  readonly preview = computed(() => {
    const stroke = this.stroke.value ?? this.clickAtCursor(false);
    return stroke && this.editOf(stroke);
  });
  readonly shownMap = computed(
    () => (this.stroke.value && this.preview.value?.map) ?? this.editor.current.value,
  );
  private readonly editor: Editor;
  private reach = LEAST_REACH;

  constructor(editor: Editor) {
    this.editor = editor;
  }

  /** For another map. The tool is the one that it needs next. */
  reset(): void {
    const { routes, slots } = this.editor.current.value;
    this.putDown();
    this.choice.value = {
      ...this.choice.value,
      tool: routes.length === 0 ? "route" : slots.length === 0 ? "slot" : "move",
    };
  }

  choose(choice: Partial<ToolChoice>): void {
    batch(() => {
      this.putDown();
      this.choice.value = { ...this.choice.value, ...choice };
    });
    this.editor.playSound("select");
  }

  moveTo(point: Point | undefined, reach = LEAST_REACH): void {
    const stroke = this.stroke.value;
    this.reach = reach;
    if (point && isSame(this.cursor.value, point)) return;
    batch(() => {
      this.cursor.value = point;
      if (!stroke || !point) return;
      const isDrag = stroke.isDrag || distance(stroke.from, point) > SLIP * stroke.reach;
      this.stroke.value = { ...stroke, to: point, trail: [...stroke.trail, point], isDrag };
    });
  }

  press(erases = false): void {
    this.stroke.value = this.clickAtCursor(erases);
  }

  /** Ends the stroke, which is one step of the history. */
  release(): void {
    const stroke = this.stroke.value;
    if (stroke) this.apply(this.editOf(stroke));
  }

  dropStroke(): boolean {
    const pen = this.pen.value;
    if (this.stroke.value) this.stroke.value = undefined;
    else if (pen && pointsOf(this.editor.current.value, pen).length < 2) this.pen.value = undefined;
    else return false;
    return true;
  }

  /** Ends the route that is being drawn, or lets go of what is selected. Returns whether there was either. */
  finish(): boolean {
    const isBusy = this.pen.value !== undefined || this.selected.value !== undefined;
    if (isBusy) this.apply({ map: this.editor.current.value });
    return isBusy;
  }

  /** The next press starts a route, even on another one. */
  startRoute(): void {
    this.choose({ tool: "route" });
    this.pen.value = { route: this.editor.current.value.routes.length };
  }

  /** Takes away what is under the cursor, or else what is selected. */
  erase(): void {
    const map = this.editor.current.value;
    const click = this.clickAtCursor(true);
    const pointed = click && editOf({ map }, this.choice.value, click);
    if (pointed?.erased) this.apply(pointed);
    else this.eraseSelected();
  }

  eraseSelected(): void {
    const [map, erased] = [this.editor.current.value, this.selected.value];
    if (erased && placeOf(map, erased)) this.apply({ map: without(map, erased), erased });
  }

  suggestSlots(): void {
    const map = this.editor.current.value;
    this.apply({ map: { ...map, slots: withSuggestedSlots(map) } });
  }

  /** Selects a thing and puts the cursor on it, ready to be moved. */
  goTo(thing: Thing): void {
    this.choose({ tool: thing.kind === "features" ? "feature" : "move" });
    this.selected.value = thing;
    this.moveTo(placeOf(this.editor.current.value, thing));
  }

  private clickAtCursor(erases: boolean): Stroke | undefined {
    const at = this.cursor.value;
    return at && { from: at, to: at, trail: [at], reach: this.reach, isDrag: false, erases };
  }

  private editOf(stroke: Stroke): Edit {
    const before = { map: this.editor.current.value, selected: this.selected.value, pen: this.pen.value };
    return editOf(before, this.choice.value, stroke);
  }

  private apply({ map, selected, pen, erased, full }: Edit): void {
    const before = this.editor.current.value;
    const wasDrawing = this.pen.value !== undefined || before.routes.length === 0;
    batch(() => {
      this.stroke.value = undefined;
      this.editor.change(map);
      [this.selected.value, this.pen.value, this.full.value] = [selected, pen, full];
      // The first route is done, and slots come next.
      if (wasDrawing && !pen && map.routes.length === 1 && map.slots.length === 0) this.reset();
    });
    if (this.editor.current.value !== before) this.editor.playSound(erased ? "brick" : "tally");
  }

  private putDown(): void {
    this.stroke.value = this.pen.value = this.selected.value = this.full.value = undefined;
  }
}
