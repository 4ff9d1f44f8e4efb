// What a map's or a pack's file or link opens. What these throw is worded for the player.
import type { Content } from "../../../engine/game/file-kind.ts";
import type { Run } from "../../../engine/game/run.ts";
import { editingWords } from "../../../engine/words/editing.ts";
import { explained } from "../../../engine/words/explain.ts";
import type { MapDraft } from "../editor/draft.ts";
import { MAX_MAP_LENGTH, parseMap, requireMapSize } from "../maps/read.ts";
import { explainMapError } from "../words/faults.ts";
import { mapTextInFragment } from "./map-link.ts";
import { isPack, parseOneDraft } from "./read-file.ts";

/** One map is handed to `open`, and a pack is previewed. */
export async function openMapFile(file: File, open: (map: MapDraft) => Content): Promise<Content> {
  const text = await file.slice(0, MAX_MAP_LENGTH).text();
  try {
    requireMapSize(file.size);
    // Only for its faults: the draft also has the map's notes.
    parseMap(text);
  } catch (cause) {
    if (isPack(text)) return { kind: "preview", files: [file] };
    throw explained(cause, explainMapError);
  }
  return open(parseOneDraft(text));
}

export async function openMapLink(
  fragment: string,
  runOf: (map: MapDraft) => Run,
): Promise<Content | undefined> {
  const text = await mapTextInFragment(fragment).catch((cause: unknown) => {
    throw explained(cause, explainMapError);
  });
  if (text === undefined) return undefined;
  return openMapFile(new File([text], editingWords.link), (map) => ({ kind: "run", run: runOf(map) }));
}
