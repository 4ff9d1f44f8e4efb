import { download } from "../platform/download.ts";
import { forgetLink } from "../platform/links.ts";
import { REPLAY_EXTENSION, writeReplayFile } from "../replays/file.ts";
import type { Run } from "./run.ts";

export async function saveReplaySoFar({ game, recorder }: Run): Promise<void> {
  download(await writeReplayFile(recorder.replay()), [game.rules.name], REPLAY_EXTENSION);
}

/** After a run it must open on the menu: a match that the address starts would be saved over that run. */
export function reload(toMenu: boolean): void {
  if (toMenu) {
    const address = new URL(location.href);
    address.searchParams.delete("game");
    history.replaceState(null, "", address);
    forgetLink();
  }
  location.reload();
}
