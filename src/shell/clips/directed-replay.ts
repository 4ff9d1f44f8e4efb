import { loadChunk } from "../../engine/browser/load-chunk.ts";
import { directReplay } from "../../engine/clips/director/direct-replay.ts";
import type { Director } from "../../engine/clips/director/director.ts";
import type { Replay } from "../../engine/replay/replay.ts";
import type { Job } from "../../engine/runner/job.ts";
import type { GameList, OpenReplay } from "../game-list.ts";

export interface DirectedReplay extends OpenReplay {
  readonly director: Director;
}

/** Like `GameList.openReplay`, for a replay that is to be watched or filmed. */
export async function openDirected(games: GameList, data: Replay, job: Job): Promise<DirectedReplay> {
  const { game, loaded } = await games.loadFor(data);
  const direction = await loadChunk(async () => loaded.presentation.loadDirection?.());
  return { game, loaded, ...(await directReplay(loaded, direction, data, job)) };
}
