import { batch, computed, signal } from "@preact/signals";
import { loadChunk } from "../../../../engine/browser/load-chunk.ts";
import { createYielder } from "../../../../engine/runner/yielder.ts";
import type { Rating, RatingProgress } from "../../bot/rate-map.ts";
import type { DefenceMap } from "../../sim/map.ts";
import { DIFFICULTIES } from "../../sim/state.ts";
import type { MapEditor } from "../map-editor.ts";

interface Result extends Rating {
  readonly map: DefenceMap;
  readonly draftId: string;
  readonly playedPart: string;
}

const NOT_BEGUN: RatingProgress = { share: 0, difficulty: DIFFICULTIES[0], trials: {} };
/** Progress is shown in steps of this share. */
const LEAST_PROGRESS = 0.01;

/** The bot's try at the editor's map. It works in slices, between which the page draws and takes input. */
export class BotTrial {
  /** Set while the bot plays. */
  readonly progress = signal<RatingProgress | undefined>(undefined);
  /** The last for the open map, though that may have changed since. */
  readonly result = computed(() =>
    this.last.value?.draftId === this.editor.level.draft.value.id ? this.last.value : undefined,
  );
  /** The result, if it holds for the map as it is now. */
  readonly rating = computed(() =>
    this.result.value?.playedPart === this.editor.playedPart.value ? this.result.value : undefined,
  );
  readonly falls = computed(() =>
    DIFFICULTIES.flatMap((difficulty) => {
      const trial = this.rating.value?.trials[difficulty];
      return trial?.outcome === "lost" ? { difficulty, wave: trial.wave } : [];
    }),
  );
  private readonly editor: MapEditor;
  private readonly last = signal<Result | undefined>(undefined);
  private job: AbortController | undefined;

  constructor(editor: MapEditor) {
    this.editor = editor;
    editor.playedPart.subscribe(() => this.cancel());
  }

  /** For a map with no fault. It does nothing while the bot plays, or if the answer is known. */
  async start(): Promise<void> {
    if (this.job ?? this.rating.value) return;
    const { editor } = this;
    const job = (this.job = new AbortController());
    const [map, playedPart] = [editor.map.value, editor.playedPart.value];
    let shown = (this.progress.value = NOT_BEGUN);
    try {
      const steps = (await loadChunk(() => import("../../bot/rate-map.ts"))).rateMap(map);
      const letPageWork = createYielder(job.signal);
      for (;;) {
        await letPageWork();
        // A cancel may have come since the yielder looked.
        job.signal.throwIfAborted();
        const { done, value } = steps.next();
        if (done) {
          this.finish({ ...value, map, playedPart, draftId: editor.level.draft.value.id });
          return;
        }
        if (value.share >= shown.share + LEAST_PROGRESS) shown = this.progress.value = value;
      }
    } catch (error) {
      if (job.signal.aborted) return;
      this.cancel();
      throw error;
    }
  }

  cancel(): void {
    this.job?.abort();
    this.job = undefined;
    this.progress.value = undefined;
  }

  private finish(result: Result): void {
    batch(() => {
      this.last.value = result;
      this.cancel();
    });
  }
}
