import type { MatchLog } from "../../../engine/runner/match-log.ts";
import { DefenceRun, type DefenceRunNeeds } from "../play/defence-run.ts";
import type { DefenceTypes } from "../recording.ts";

/** A map, played on from before one of its waves. Retry starts it afresh, and so counts if the original did. */
export class PracticeRun extends DefenceRun {
  private readonly original: DefenceRun;

  constructor(needs: DefenceRunNeeds, log: MatchLog<DefenceTypes>, from: DefenceRun) {
    super(needs, log);
    this.original = from instanceof PracticeRun ? from.original : from;
  }

  override again(): DefenceRun {
    return this.original.again();
  }
}
