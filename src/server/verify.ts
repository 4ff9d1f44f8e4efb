import { hashOfState } from "../engine/core/hash.ts";
import type { Outcome } from "../engine/core/simulation.ts";
import { ReplayError } from "../engine/replay/faults.ts";
import { readReplayFile } from "../engine/replay/read-file.ts";
import type { RecordableSimulation } from "../engine/replay/recordable.ts";
import { playThrough } from "../engine/runner/play-through.ts";

/** `ticks` counts all stages; `outcome` and `hash` are those of the last. */
export interface Verdict {
  readonly game: string;
  readonly ticks: number;
  readonly outcome: Outcome;
  readonly hash: string;
}

/** Plays a replay file. */
export async function verify(games: readonly RecordableSimulation[], file: Blob): Promise<Verdict> {
  const replay = await readReplayFile(file);
  const simulation = games.find(({ name }) => name === replay.game);
  if (!simulation) throw new ReplayError({ kind: "unknownGame", game: replay.game });
  const { position, state } = (await playThrough(simulation, replay)).runner;
  return { game: replay.game, ticks: position, outcome: state.outcome, hash: hashOfState(state) };
}
