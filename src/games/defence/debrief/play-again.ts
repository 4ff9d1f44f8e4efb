import type { Job } from "../../../engine/runner/job.ts";
import { MatchLog } from "../../../engine/runner/match-log.ts";
import { SteppedMatch } from "../../../engine/runner/stepped-match.ts";
import { createYielder } from "../../../engine/runner/yielder.ts";
import type { DefenceTypes } from "../recording.ts";
import { orderCodes } from "../order-codes.ts";
import type { DefenceEvent } from "../sim/events.ts";

type Log = MatchLog<DefenceTypes>;

/**
 * Plays a log's map again on `match`, a move at a time. A move is a tick or an order: unlike a replay's viewer, this can
 * stop between the building in a pause and the call that follows it. It goes on while `watch` returns true.
 */
export async function playAgain(
  log: Log,
  match: SteppedMatch<DefenceTypes>,
  watch: (events: readonly DefenceEvent[], moves: number) => boolean,
  job?: Job,
): Promise<void> {
  const letPageWork = createYielder(job?.signal);
  const { codes, holds } = log.contents().open;
  let moves = 0;
  for (const [entry, hold] of holds.entries()) {
    for (let left = Math.max(1, hold); left > 0; left--) {
      const events = hold > 0 ? match.step([], []) : match.obey(orderCodes.decode(codes[entry] ?? 0));
      if (!watch(events, ++moves)) return;
      job?.onProgress(match.state.tick / Math.max(1, log.state.tick));
      await letPageWork();
    }
  }
}

/** The first moves of a log, as a log for practice. */
export async function practiceLog(log: Log, moves: number, job?: Job): Promise<Log> {
  const practice = new MatchLog(log.simulation, log.setup, true);
  const match = new SteppedMatch(log.simulation, practice.state, practice);
  if (moves > 0) await playAgain(log, match, (_events, played) => played < moves, job);
  return practice;
}
