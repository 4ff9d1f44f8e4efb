import type { Job } from "../../../../engine/runner/job.ts";
import { MatchLog } from "../../../../engine/runner/match-log.ts";
import { SteppedMatch } from "../../../../engine/runner/stepped-match.ts";
import { createYielder } from "../../../../engine/runner/yielder.ts";
import { newcomer } from "../../bot/newcomer.ts";
import { ACT_TICKS, planPlayer } from "../../bot/plan.ts";
import type { Trial } from "../../bot/rate-map.ts";
import { defenceRecording, type DefenceTypes } from "../../recording.ts";
import { defenceSetup } from "../../setup.ts";
import type { DefenceMap } from "../../sim/map.ts";
import type { Difficulty } from "../../sim/state.ts";

/** Plays a trial that was won or lost once more, and logs it. */
export async function botLog(
  map: DefenceMap,
  difficulty: Difficulty,
  { plan, wave }: Trial,
  job?: Job,
): Promise<MatchLog<DefenceTypes>> {
  const log = new MatchLog(defenceRecording, defenceSetup({ stage: map, difficulty, seed: 0 }));
  const match = new SteppedMatch(defenceRecording, log.state, log);
  const player = plan ? planPlayer(plan) : newcomer();
  const letPageWork = createYielder(job?.signal);
  while (match.state.outcome === "playing") {
    const command = player(match.state);
    if (command) match.obey(command);
    for (let tick = 0; tick < ACT_TICKS; tick++) match.step([], []);
    job?.onProgress(match.state.wavesHeld / wave);
    await letPageWork();
  }
  return log;
}
