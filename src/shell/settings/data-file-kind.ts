import { onDemand } from "../../engine/browser/load-chunk.ts";
import type { SingleFileKind } from "../../engine/game/file-kind.ts";
import { DATA_FILE_MARK } from "../../engine/storage/data-file-mark.ts";
import type { PlayerStorage } from "../../engine/storage/player-storage.ts";
import type { Notices } from "../../engine/ui/notices.ts";

const loadReader = onDemand(() => import("./player-data.ts"));

export function dataFileKind(storage: PlayerStorage, notices: Notices): SingleFileKind {
  return {
    takes: "one",
    recognise: ({ json }) => json.includes(`"${DATA_FILE_MARK}"`),
    read: async (file) => (await loadReader()).readData(file, storage, notices),
  };
}
