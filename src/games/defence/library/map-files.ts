// Collects the maps of the files that a player opened together.
import { cleanName } from "../../../engine/core/name.ts";
import type { FilePack } from "../../../engine/editing/library/import-sections.tsx";
import { stemOf } from "../../../engine/files/paths.ts";
import type { ReadFile } from "../../../engine/files/unpack.ts";
import type { MapDraft } from "../editor/draft.ts";
import { MapLimitError, MapReadError } from "../maps/faults.ts";
import { requireMapSize } from "../maps/read.ts";
import { PACK_LIMITS, parseMapFile, readDraft, requireFileSize } from "./read-file.ts";

export interface FoundMap {
  readonly map: MapDraft;
  /** Its file's name, with its folders if it was in a zip. */
  readonly source: string;
  readonly pack: FilePack;
}

export class MapFiles {
  readonly found: FoundMap[] = [];
  private readonly zips = new Set<string>();

  /** The name of the one zip. Otherwise empty. */
  get packName(): string {
    const [only = ""] = this.zips.size === 1 ? this.zips : [];
    return cleanName(stemOf(only));
  }

  /** For `readEach`. Throws if the whole file is bad, and passes each bad map of a pack to `refuse`. */
  readonly read: ReadFile = async ({ source, bytes, from, zipped }, refuse, { pause }) => {
    if (zipped) this.zips.add(from);
    requireFileSize(bytes.length);
    const { pack, maps } = parseMapFile(new TextDecoder().decode(bytes));
    if (!pack) requireMapSize(bytes.length);
    for (const [index, data] of maps.entries()) {
      await pause();
      try {
        this.found.push({ map: readDraft(data, pack ? "" : stemOf(source)), source, pack });
      } catch (error) {
        refuse(pack ? inPack(error, index) : error);
      }
      if (this.found.length > PACK_LIMITS.maps)
        throw new MapLimitError({ kind: "tooManyMaps", most: PACK_LIMITS.maps });
    }
  };
}

/** The same fault, with its field's path from the top of the pack. */
function inPack(error: unknown, index: number): unknown {
  if (!(error instanceof MapReadError && "field" in error.fault)) return error;
  const field = [`maps[${index}]`, error.fault.field].filter(Boolean).join(".");
  return new MapReadError({ ...error.fault, field });
}
