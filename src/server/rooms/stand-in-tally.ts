import { TICKS_PER_SECOND } from "../../engine/core/simulation.ts";
import type { StandInWork } from "../../engine/net/server-messages.ts";

/** Enough for a reload, or a look at the menu. */
const MOST_TICKS = 15 * TICKS_PER_SECOND;

/** Counts what the bot does in one person's seat during one match. */
export class StandInTally {
  private readonly earlierScore: number;
  private score = 0;
  private ticks = 0;

  /** `earlier` is that of the same person in the run's match before. */
  constructor(earlier?: StandInTally) {
    this.earlierScore = earlier ? earlier.earlierScore + earlier.score : 0;
  }

  get work(): StandInWork {
    return { score: this.score, earlierScore: this.earlierScore, isLong: this.ticks > MOST_TICKS };
  }

  noteTick(score: number): void {
    this.score += score;
    this.ticks++;
  }
}
