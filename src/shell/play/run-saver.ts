import { hashOf } from "../../engine/core/hash.ts";
import { TICKS_PER_SECOND } from "../../engine/core/simulation.ts";
import type { Continuation, Run } from "../../engine/game/run.ts";
import type { SavedRuns } from "../../engine/saves/saved-runs.ts";
import { type ActiveRun, purposeOf } from "../navigation/screen.ts";
import type { ReplayLibrary } from "../replays/replay-library.ts";

/** The most play that a crash can cost. */
const AUTOSAVE_TICKS = 10 * TICKS_PER_SECOND;
/** The first save comes early, so that a short match is not missed. */
const FIRST_SAVE_TICKS = 2 * TICKS_PER_SECOND;

/** Stores a run: its records, its place under Continue, and its replay. */
export class RunSaver {
  private readonly savedRuns: SavedRuns;
  private readonly replays: Pick<ReplayLibrary, "keep" | "dropOldest">;
  /** The run as it was when it began or was last stored. */
  private saved = { hash: "", position: 0 };

  constructor(savedRuns: SavedRuns, replays: RunSaver["replays"]) {
    this.savedRuns = savedRuns;
    this.replays = replays;
  }

  begin({ run }: ActiveRun): void {
    this.saved = { hash: hashOfRun(run), position: run.log.position };
  }

  /** A run that has not moved is not stored again, so an idle tab changes nothing. */
  save(active: ActiveRun): void {
    const { hash } = this.saved;
    this.begin(active);
    if (this.saved.hash === hash || purposeOf(active) === "test") return;
    this.saveProgress(active);
    this.saveReplay(active);
  }

  saveIfDue(active: ActiveRun): void {
    const { log, speed } = active.run;
    const { position } = this.saved;
    const due = position === 0 ? FIRST_SAVE_TICKS : position + AUTOSAVE_TICKS * (speed?.peek() ?? 1);
    if (log.position >= due) this.save(active);
  }

  /** A tab that closes may not get to store the end of its replay, so it is stored when the run is continued. */
  saveReplay({ id, run }: Pick<ActiveRun, "id" | "run">): void {
    void this.replays.keep(id, run.log);
  }

  /** Continue offers the new run from its first moment, and the old one stays among the saved games. */
  saveRetry(old: ActiveRun, retry: ActiveRun): void {
    this.savedRuns.abandon(old.id, old.run.log);
    this.saveProgress(retry);
  }

  /** For when nothing is being played. */
  tidy(): void {
    void this.replays.dropOldest();
  }

  private saveProgress(active: ActiveRun): void {
    const { run, id } = active;
    if (purposeOf(active) !== "play") return;
    run.saveRecords?.();
    const continuation = run.continuation?.() ?? plainContinuation(run);
    if (continuation.finished) this.savedRuns.finish(id, run.log);
    else if (!continuation.untouched || this.savedRuns.find(id))
      this.savedRuns.keep(id, run.log, continuation);
  }
}

function plainContinuation({ log }: Run): Continuation {
  return { finished: log.state.outcome !== "playing" };
}

/** The details can change while the match stands still, as when somebody joins on a result. */
function hashOfRun(run: Run): string {
  return hashOf([run.log.position, run.log.state, JSON.stringify(run.continuation?.().details ?? {})]);
}
