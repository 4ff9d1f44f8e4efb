import { computed, signal } from "@preact/signals";
import { randomSeed } from "../../../engine/browser/random-ids.ts";
import { LevelEditor, type LevelEditorNeeds } from "../../../engine/editing/level-editor.ts";
import type { Origin } from "../../../engine/editing/open-level.ts";
import { generateStage } from "../generator/generate.ts";
import type { Cell, Place } from "../sim/field.ts";
import { flawsOf } from "../stages/checks.ts";
import { formatStage, parseStage } from "../stages/stage-text.ts";
import type { Stage } from "../stages/stage.ts";
import { words } from "../words/editor.ts";
import { labelOfTitle } from "../words/stage-titles.ts";
import { BLANK, type Brush, paint, tidy } from "./brushes.ts";

/** What the editor is opened on. Without `stage` it is blank. */
export interface Subject extends Origin {
  readonly stage?: Stage;
}

interface Stroke {
  readonly brush: Brush;
  /** Where the next part of it starts: the anchor of a shape, or where the pen last was. */
  readonly from: Place;
  /** The field with the stroke so far. */
  readonly cells: readonly Cell[];
}

/** The stage, the brush, and the stroke that is under way. */
export class Editor extends LevelEditor<Stage> {
  readonly brush = signal<Brush>({ terrain: "brick", tool: "pen", size: 2, mirror: "off" });
  readonly cursor = signal<Place | undefined>(undefined);
  readonly stroke = signal<Stroke | undefined>(undefined);
  readonly stage = this.current;
  readonly cells = computed(() => this.stroke.value?.cells ?? this.stage.value.cells);
  readonly flaws = computed(() => flawsOf(this.stage.value.cells));
  /** It counts up, so that each press gives another family of layout. */
  private seed = randomSeed();

  constructor(needs: LevelEditorNeeds) {
    super(needs, {
      blank: { name: "", cells: BLANK },
      parse: parseStage,
      format: formatStage,
      tidy: (stage) => ({ ...stage, cells: tidy(stage.cells) }),
      sentenceFor: (news) => words[news],
    });
  }

  /** Without a subject, it goes on with the draft. */
  open(subject?: Subject): void {
    this.stroke.value = undefined;
    if (subject) this.level.open(subject.stage && formatStage(subject.stage), subject);
    else this.level.resume();
  }

  choose(choice: Partial<Brush>): void {
    this.stroke.value = undefined;
    this.brush.value = { ...this.brush.value, ...choice };
    this.playSound("select");
  }

  /** Starts a stroke at the cursor. */
  press(erasing = false): void {
    const at = this.cursor.value;
    if (!at) return;
    const brush: Brush = erasing ? { ...this.brush.value, terrain: "empty" } : this.brush.value;
    this.extend({ brush, from: at, cells: this.stage.value.cells }, at);
  }

  moveTo(place: Place | undefined): void {
    const [stroke, was] = [this.stroke.value, this.cursor.value];
    if (place?.column === was?.column && place?.row === was?.row) return;
    this.cursor.value = place;
    if (stroke && place) this.extend(stroke, place);
  }

  /** Ends the stroke, which is one step of the history. */
  release(): void {
    const stroke = this.stroke.value;
    if (stroke) this.change({ cells: stroke.cells });
    this.stroke.value = undefined;
  }

  /** Puts a generated stage in this one's place, as one step of the history. The order of enemies stays. */
  generate(): void {
    const { stage, title } = generateStage(this.seed++);
    this.stroke.value = undefined;
    this.change({ ...stage, name: labelOfTitle(title) });
    this.playSound("build");
  }

  dropStroke(): boolean {
    const stroke = this.stroke.value;
    this.stroke.value = undefined;
    return stroke !== undefined;
  }

  private extend({ brush, from, cells }: Stroke, to: Place): void {
    const before = this.cells.value;
    const followsCursor = brush.tool === "pen";
    const painted = paint(followsCursor ? cells : this.stage.value.cells, brush, from, to);
    this.stroke.value = { brush, from: followsCursor ? to : from, cells: painted };
    if (painted.some((cell, index) => cell !== before[index]))
      this.playSound(brush.terrain === "empty" ? "brick" : "tally");
  }
}
