import { computed, signal } from "@preact/signals";
import type { Speaker } from "../../../engine/audio/speaker.ts";
import { randomSeed } from "../../../engine/browser/random-ids.ts";
import type { Drafts } from "../../../engine/editing/drafts.ts";
import type { LevelLibrary } from "../../../engine/editing/level-library.ts";
import { OpenLevel, type Origin } from "../../../engine/editing/open-level.ts";
import {
  addVersion,
  canStep,
  currentVersion,
  stepThrough,
  type UndoHistory,
} from "../../../engine/editing/undo-history.ts";
import type { Notices } from "../../../engine/ui/notices.ts";
import { generateStage } from "../generator/generate.ts";
import type { Cell, Place } from "../sim/field.ts";
import { flawsOf } from "../stages/checks.ts";
import { formatStage, parseStage } from "../stages/stage-text.ts";
import type { Stage } from "../stages/stage.ts";
import { words } from "../words/editor.ts";
import { t } from "../words/index.ts";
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

interface Needs {
  readonly library: LevelLibrary;
  readonly drafts: Drafts;
  readonly notices: Pick<Notices, "add">;
  readonly speaker: Pick<Speaker, "play">;
}

/** The stage, the brush, and the stroke that is under way. */
export class Editor {
  readonly brush = signal<Brush>({ terrain: "brick", tool: "pen", size: 2, mirror: "off" });
  readonly cursor = signal<Place | undefined>(undefined);
  readonly level: OpenLevel;
  readonly stroke = signal<Stroke | undefined>(undefined);
  readonly stage = computed(() => parseStage(currentVersion(this.history)));
  readonly cells = computed(() => this.stroke.value?.cells ?? this.stage.value.cells);
  readonly flaws = computed(() => flawsOf(this.stage.value.cells));
  private readonly needs: Needs;
  /** It counts up, so that each press gives another family of layout. */
  private seed = randomSeed();

  constructor(needs: Needs) {
    this.needs = needs;
    this.level = new OpenLevel({
      ...needs,
      blank: formatStage({ name: "", cells: BLANK }),
      tidy: tidyText,
      tell: (news) => needs.notices.add(news === "notStored" ? t.stages.notStored : words[news]),
    });
  }

  get history(): UndoHistory {
    return this.level.draft.value.history;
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
    this.needs.speaker.play({ name: "select", pan: 0 });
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

  change(changes: Partial<Stage>): void {
    this.level.rewrite(addVersion(this.history, formatStage({ ...this.stage.value, ...changes })));
  }

  /** Puts a generated stage in this one's place, as one step of the history. The order of enemies stays. */
  generate(): void {
    const { stage, title } = generateStage(this.seed++);
    this.stroke.value = undefined;
    this.change({ ...stage, name: labelOfTitle(title) });
    this.needs.speaker.play({ name: "build", pan: 0 });
  }

  /** With `sameWord`, it joins the last step, so that one undo takes back a whole name. */
  rename(name: string, sameWord: boolean): void {
    const [{ history }, stage] = [this, this.stage.value];
    if (name === stage.name) return;
    const joins = sameWord && this.stepChangesOnly("name", -1);
    this.level.rewrite(
      addVersion(joins ? stepThrough(history, -1) : history, formatStage({ ...stage, name })),
    );
  }

  /** Whether there is a step to undo or redo, and it changes nothing but this part of the stage. */
  stepChangesOnly(part: keyof Stage, step: -1 | 1): boolean {
    if (!canStep(this.history, step)) return false;
    const other = parseStage(currentVersion(stepThrough(this.history, step)));
    return formatStage({ ...this.stage.value, [part]: other[part] }) === formatStage(other);
  }

  /** Undoes or redoes. In the middle of a stroke, it drops that. */
  stepHistory(step: -1 | 1): void {
    if (this.stroke.value) this.stroke.value = undefined;
    else this.level.rewrite(stepThrough(this.history, step));
  }

  save(): void {
    this.level.save();
    this.needs.speaker.play({ name: "build", pan: 0 });
  }

  private extend({ brush, from, cells }: Stroke, to: Place): void {
    const before = this.cells.value;
    const followsCursor = brush.tool === "pen";
    const painted = paint(followsCursor ? cells : this.stage.value.cells, brush, from, to);
    this.stroke.value = { brush, from: followsCursor ? to : from, cells: painted };
    if (painted.some((cell, index) => cell !== before[index]))
      this.needs.speaker.play({ name: brush.terrain === "empty" ? "brick" : "tally", pan: 0 });
  }
}

function tidyText(text: string): string {
  const stage = parseStage(text);
  return formatStage({ ...stage, cells: tidy(stage.cells) });
}
