import { download } from "../../../engine/browser/download.ts";
import { copyLevelLink } from "../../../engine/editing/level-link.ts";
import { CHAT_MESSAGE_LENGTH } from "../../../engine/replay/write-link.ts";
import type { Notices } from "../../../engine/ui/notices.ts";
import type { MapDraft } from "../editor/draft.ts";
import { MapReadError } from "../maps/faults.ts";
import type { Difficulty } from "../sim/state.ts";
import { labelOfName, withoutNotes } from "./listed-maps.ts";
import { mapFragment } from "./map-link.ts";
import { words } from "./words/index.ts";
import { mapData, packData, tidyJson } from "./write-file.ts";

export function exportMap(map: MapDraft): void {
  saveJson(map.name, mapData(map));
}

export function exportPack(name: string, maps: readonly MapDraft[]): void {
  saveJson(name, packData(name, maps));
}

function saveJson(name: string, data: object): void {
  download(new Blob([tidyJson(data)], { type: "application/json" }), [labelOfName(name)], "json");
}

/** The link plays the map on this difficulty. */
export function copyMapLink(notices: Notices, map: MapDraft, difficulty: Difficulty = "normal"): void {
  const query = difficulty === "normal" ? "" : `?difficulty=${difficulty}`;
  copyLink(notices, query, mapData(withoutNotes(map)), words.linkCopied);
}

export function copyPackLink(notices: Notices, name: string, maps: readonly MapDraft[]): void {
  copyLink(notices, "", packData(name, maps.map(withoutNotes)), words.packLinkCopied);
}

function copyLink(notices: Notices, query: string, data: object, copied: string): void {
  copyLevelLink(
    notices,
    mapFragment(data).then((fragment) => query + fragment),
    ({ length }) => (length > CHAT_MESSAGE_LENGTH ? words.longLink(length) : copied),
  ).catch((error: unknown) => {
    if (!(error instanceof MapReadError)) throw error;
    notices.add(words.tooLargeForLink);
  });
}
