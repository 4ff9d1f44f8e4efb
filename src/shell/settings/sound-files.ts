import { onDemand } from "../../engine/browser/load-chunk.ts";
import { isSound } from "../../engine/files/sniff.ts";
import type { BulkFileKind } from "../../engine/game/file-kind.ts";
import type { Notices } from "../../engine/ui/notices.ts";
import type { SoundPack } from "./sound-pack.ts";

const loadReader = onDemand(() => import("./sound-reader.tsx"));

/** Sound files that are named after the game's sounds, and replace them. */
export function soundFileKind(sounds: SoundPack, notices: Notices): BulkFileKind {
  return {
    takes: "many",
    recognise: isSound,
    createReader: async () => (await loadReader()).createSoundReader(sounds, notices),
  };
}
