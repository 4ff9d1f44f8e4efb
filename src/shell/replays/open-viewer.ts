// The viewer loads with this file, when it is first wanted.
import { loadChunk } from "../../engine/browser/load-chunk.ts";
import type { Display } from "../../engine/display/display.ts";
import { readReplayFile } from "../../engine/replay/read-file.ts";
import type { Replay } from "../../engine/replay/replay.ts";
import type { Job } from "../../engine/runner/job.ts";
import { openDirected } from "../clips/directed-replay.ts";
import type { GameList } from "../game-list.ts";
import { ReplayViewer } from "./replay-viewer.ts";

export { fileInFragment } from "../../engine/replay/link.ts";
export { ViewerBar } from "./viewer-bar.tsx";

export function readFile(file: Blob): Promise<Replay> {
  return readReplayFile(file, loadChunk);
}

export async function openViewer(
  games: GameList,
  display: Pick<Display, "show" | "redraw">,
  data: Replay,
  job: Job,
): Promise<ReplayViewer> {
  return new ReplayViewer(display, await openDirected(games, data, job));
}
