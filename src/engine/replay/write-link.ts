import { packedFile, writeReplayFile } from "./file.ts";
import { requireWithinLimits } from "./format.ts";
import { fragmentOf } from "./link.ts";
import { packReplay } from "./packed/packing.ts";
import { type Replay, versionOf } from "./replay.ts";

/** Some chat apps take no more characters than this in a message. */
export const CHAT_MESSAGE_LENGTH = 2000;

/** The part of a replay's link from `#` on. A replay that cannot be packed goes as its file. */
export async function replayFragment(replay: Replay): Promise<string> {
  requireWithinLimits(replay);
  const packed = packReplay(replay);
  return fragmentOf(packed ? packedFile(packed, versionOf(replay)) : await writeReplayFile(replay));
}
