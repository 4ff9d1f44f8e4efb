import { explained } from "../../engine/words/explain.ts";
import { parseMap, requireMapSize } from "./maps/read.ts";
import type { DefenceMap } from "./sim/map.ts";
import { explainMapError } from "./words/faults.ts";

/** What it throws is worded for the player. */
export async function readMapFile(file: Blob): Promise<DefenceMap> {
  try {
    requireMapSize(file.size);
    return parseMap(await file.text());
  } catch (cause) {
    throw explained(cause, explainMapError);
  }
}
