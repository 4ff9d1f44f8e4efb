import { TICKS_PER_SECOND } from "../../engine/core/simulation.ts";
import type { OnlineRun } from "../../engine/game/online-game.ts";
import type { OnlineNeeds } from "./needs.ts";

/** The server has the match too, so this only matters to someone who never comes back. */
const AUTOSAVE_TICKS = 10 * TICKS_PER_SECOND;

type Needs = Pick<OnlineNeeds, "saver" | "savedRuns">;

interface Subject {
  readonly id: string;
  readonly run: OnlineRun;
}

/** Stores a room's run: its replay for everyone, and its records for those who play. */
export class RoomSaver {
  private readonly needs: Needs;
  private readonly isSeated: () => boolean;
  private saved = { id: "", position: 0 };

  constructor(needs: Needs, isSeated: () => boolean) {
    this.needs = needs;
    this.isSeated = isSeated;
  }

  save(subject: Subject): void {
    const { run } = subject;
    if (this.isSeated() && run.log.position > 0) run.saveRecords?.();
    this.saveReplay(subject);
  }

  saveIfDue(subject: Subject): void {
    const since = subject.id === this.saved.id ? this.saved.position : 0;
    if (subject.run.log.position >= since + AUTOSAVE_TICKS) this.save(subject);
  }

  saveReplay({ id, run }: Subject): void {
    const { position } = run.log;
    if (id === this.saved.id && position === this.saved.position) return;
    this.saved = { id, position };
    this.needs.saver.saveReplay({ id, run });
  }

  /** Puts a player's run under Continue, if anything is left of it to play. Returns whether it did. */
  keepForLocalPlay({ id, run }: Subject): boolean {
    const { finished, place } = run.continuation?.() ?? { finished: run.runner.outcome !== "playing" };
    if (finished || run.log.position === 0 || !this.isSeated()) return false;
    this.needs.savedRuns.keep(id, run.log, { place, details: run.detailsForLocalPlay() });
    return true;
  }

  /** For when the room turns out to go on after all. What the player has played alone since then stays. */
  takeBackKept({ id, run }: Subject): void {
    const { savedRuns } = this.needs;
    if (savedRuns.find(id)) savedRuns.finish(id, run.log);
  }
}
