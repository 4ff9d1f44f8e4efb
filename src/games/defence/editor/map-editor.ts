import { batch, computed, signal } from "@preact/signals";
import { LevelEditor, type LevelEditorNeeds } from "../../../engine/editing/level-editor.ts";
import type { Origin } from "../../../engine/editing/open-level.ts";
import { BLANK, formatDraft, type MapDraft, parseDraft } from "./draft.ts";
import { faultsOf } from "./faults.ts";
import { FieldTools } from "./field-tools.ts";
import { words } from "./words/index.ts";

/** What the editor is opened on. Without `map` it is a new one, and without `id` a copy. */
export interface MapSubject extends Origin {
  readonly map?: MapDraft;
}

/** The map that is being made. Every change to it goes through `change`, and so can be undone. */
export class MapEditor extends LevelEditor<MapDraft> {
  readonly map = this.current;
  readonly tools: FieldTools = new FieldTools(this);
  /** Of the map with the stroke so far. */
  readonly faults = computed(() => faultsOf(this.tools.shownMap.value));
  /** As text, all of the map that changes how it plays. */
  readonly playedPart = computed(() => playedPartOf(this.map.value));
  /** Whether the map has been won in a test, from its first wave and just as it is now. */
  readonly isWon = computed(() => this.wonMap.value === this.playedPart.value);
  private readonly chosenWave = signal(1);
  private readonly wonMap = signal("");

  constructor(needs: LevelEditorNeeds) {
    super(needs, {
      blank: BLANK,
      parse: parseDraft,
      format: formatDraft,
      sentenceFor: (news) => words[news],
    });
  }

  /** The wave that Test starts with, from 1. */
  get firstWave(): number {
    return Math.max(1, Math.min(this.chosenWave.value, this.map.value.waves.length));
  }

  set firstWave(wave: number) {
    this.chosenWave.value = wave;
  }

  /** Without a subject, it goes on with the draft. */
  open(subject?: MapSubject): void {
    const { id } = this.level.draft.value;
    batch(() => {
      if (subject) this.level.open(subject.map && formatDraft(subject.map), subject);
      else this.level.resume();
      if (id === this.level.draft.value.id) return;
      this.firstWave = 1;
      this.tools.reset();
    });
  }

  noteWin(): void {
    this.wonMap.value = this.playedPart.value;
  }

  override stepHistory(step: -1 | 1): void {
    super.stepHistory(step);
    // Its place in a list may now be another thing's.
    this.tools.selected.value = undefined;
  }

  dropStroke(): boolean {
    return this.tools.dropStroke();
  }
}

function playedPartOf(map: MapDraft): string {
  return formatDraft({ ...map, name: "", theme: BLANK.theme, lakes: [], landmarks: [] });
}
