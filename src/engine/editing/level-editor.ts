import { computed, type ReadonlySignal } from "@preact/signals";
import type { Speaker } from "../audio/speaker.ts";
import type { Notices } from "../ui/notices.ts";
import { t } from "../words/index.ts";
import type { Drafts } from "./drafts.ts";
import type { LevelLibrary } from "./level-library.ts";
import { type EditingNews, OpenLevel } from "./open-level.ts";
import { addVersion, canStep, currentVersion, stepThrough, type UndoHistory } from "./undo-history.ts";

export interface NamedLevel {
  readonly name: string;
}

export interface LevelEditorNeeds {
  readonly library: LevelLibrary;
  readonly drafts: Drafts;
  readonly notices: Pick<Notices, "add">;
  readonly speaker: Pick<Speaker, "play">;
}

/** One game's levels, as an editor handles them. */
export interface LevelFormat<Level> {
  readonly blank: Level;
  parse(text: string): Level;
  format(level: Level): string;
  /** What the editor makes of a level as it opens it. */
  tidy?(level: Level): Level;
  sentenceFor(news: Exclude<EditingNews, "notStored">): string;
}

/** What the controls that both editors have need of one. */
export type AnyEditor = Pick<
  LevelEditor<NamedLevel>,
  "level" | "current" | "history" | "rename" | "stepHistory" | "save" | "dropStroke"
>;

/** What every editor does with its level: change, undo, name and save it. */
export abstract class LevelEditor<Level extends NamedLevel> {
  readonly level: OpenLevel;
  /** The version that is shown. */
  readonly current: ReadonlySignal<Level>;
  private readonly speaker: LevelEditorNeeds["speaker"];
  private readonly levels: LevelFormat<Level>;

  constructor({ library, drafts, notices, speaker }: LevelEditorNeeds, levels: LevelFormat<Level>) {
    this.speaker = speaker;
    this.levels = levels;
    this.level = new OpenLevel({
      library,
      drafts,
      blank: levels.format(levels.blank),
      tidy: (text) => levels.format(levels.tidy?.(levels.parse(text)) ?? levels.parse(text)),
      tell: (news) => notices.add(news === "notStored" ? t.problems.notStored : levels.sentenceFor(news)),
    });
    const text = computed(() => currentVersion(this.history));
    this.current = computed(() => levels.parse(text.value));
  }

  get history(): UndoHistory {
    return this.level.draft.value.history;
  }

  /** One step of the history. With `replacesLast`, one undo takes back this and the last step together. */
  change(changes: Partial<Level>, replacesLast = false): void {
    const { history } = this;
    const version = this.levels.format({ ...this.current.value, ...changes });
    if (version !== currentVersion(history))
      this.level.rewrite(addVersion(replacesLast ? stepThrough(history, -1) : history, version));
  }

  /** With `sameWord`, it joins the last step, so that one undo takes back a whole name. */
  rename(name: string, sameWord: boolean): void {
    this.change({ ...this.current.value, name }, sameWord && this.stepChangesOnly("name", -1));
  }

  /** Whether there is a step to undo or redo, and it changes nothing but this part of the level. */
  stepChangesOnly(part: keyof Level, step: -1 | 1): boolean {
    if (!canStep(this.history, step)) return false;
    const { levels } = this;
    const other = levels.parse(currentVersion(stepThrough(this.history, step)));
    return levels.format({ ...this.current.value, [part]: other[part] }) === levels.format(other);
  }

  /** Undoes or redoes. In the middle of a stroke, it drops that. */
  stepHistory(step: -1 | 1): void {
    if (!this.dropStroke()) this.level.rewrite(stepThrough(this.history, step));
  }

  save(): void {
    this.level.save();
    this.playSound("build");
  }

  playSound(name: string): void {
    this.speaker.play({ name, pan: 0 });
  }

  /** Forgets what is being drawn and is not yet in the history. Returns whether there was any. */
  abstract dropStroke(): boolean;
}
