// The built-in maps and "My maps", as the screens list them.
import {
  type KeptLevel,
  type LevelLibrary,
  LOOSE,
  type Pack,
} from "../../../engine/editing/level-library.ts";
import { formatDraft, type MapDraft, parseDraft } from "../editor/draft.ts";
import { faultsOf, isPlayable } from "../editor/faults.ts";
import type { MapSubject } from "../editor/map-editor.ts";
import { MAPS } from "../maps/campaign.ts";
import { localName } from "../words/listing.ts";
import { words } from "./words/index.ts";

/** A built-in map by its number, or one of "My maps" by its id. */
export type MapRef = number | string;

export interface ListedMap {
  readonly ref: MapRef;
  readonly map: MapDraft;
  readonly title: string;
  /** Without one, it is built in. */
  readonly pack?: Pack;
}

/** Works something out once for each object. */
export function once<Key extends object, Value>(find: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, find(key));
    return known.get(key) as Value;
  };
}

export const mapOf = once(({ text }: KeptLevel) => parseDraft(text));
export const isFinished = once((map: MapDraft) => isPlayable(faultsOf(map)));

export function labelOfName(name: string): string {
  return name || words.untitled;
}

/** They can be long, and nothing shows them. */
export function withoutNotes(map: MapDraft): MapDraft {
  return { ...map, author: undefined, notes: undefined };
}

export function builtInMaps(): ListedMap[] {
  return MAPS.map((map, index) => ({ ref: index + 1, map, title: `${index + 1} ${localName(map.name)}` }));
}

export function packMaps(pack: Pack): ListedMap[] {
  return pack.stages.map((level, index) => {
    const map = mapOf(level);
    const title = (pack.id === LOOSE ? "" : `${index + 1}. `) + labelOfName(map.name);
    return { ref: level.id, map, title, pack };
  });
}

export function findListed(library: LevelLibrary, ref: MapRef): ListedMap | undefined {
  const pack = typeof ref === "string" && library.find(ref)?.pack;
  return (pack ? packMaps(pack) : builtInMaps()).find((listed) => listed.ref === ref);
}

/** A built-in map opens in the editor as a copy. */
export function subjectOf({ map, ref, pack }: ListedMap): MapSubject {
  return pack ? { map, id: String(ref), packId: pack.id } : { map: { ...map, name: localName(map.name) } };
}

const playedTextOf = once((map: MapDraft) => formatDraft(withoutNotes(map)));

/** The same map in "My maps". A link, a room or a saved run brings it without its notes. */
export function findKept({ packs }: LevelLibrary, map: MapDraft): KeptLevel | undefined {
  return packs
    .flatMap(({ stages }) => stages)
    .find((level) => playedTextOf(mapOf(level)) === playedTextOf(map));
}

/** The next one in its pack that can be played. A single map has none. */
export function levelAfter(library: LevelLibrary, id: string): KeptLevel | undefined {
  const { level, pack } = library.find(id) ?? {};
  if (!level || !pack || pack.id === LOOSE) return undefined;
  return pack.stages.slice(pack.stages.indexOf(level) + 1).find((later) => isFinished(mapOf(later)));
}
