// A file that holds one map or a pack of them. Here a map may be unfinished.
import * as v from "valibot";
import { cleanName, LONGEST_NAME } from "../../../engine/core/name.ts";
import { wants } from "../../../engine/files/fields.ts";
import { MEGABYTE } from "../../../engine/files/limits.ts";
import type { MapDraft } from "../editor/draft.ts";
import { MapReadError } from "../maps/faults.ts";
import { parseMapJson } from "../maps/json.ts";
import { readBy } from "../maps/read.ts";
import { MAP_FIELDS, UNFINISHED_FIELDS } from "../maps/schema.ts";

export const PACK_LIMITS = { maps: 200, bytes: 4 * MEGABYTE };

const AN_OBJECT = wants({ kind: "object" });
const SOME_MAPS = wants({ kind: "listOf", least: 1, most: PACK_LIMITS.maps });
const DRAFT = v.strictObject({ ...MAP_FIELDS, ...UNFINISHED_FIELDS }, AN_OBJECT);
const A_NAME = v.optional(v.string(wants({ kind: "shortText", most: LONGEST_NAME })));
const PACK = v.object({
  pack: A_NAME,
  name: A_NAME,
  maps: v.pipe(
    v.array(v.unknown(), SOME_MAPS),
    v.nonEmpty(SOME_MAPS),
    v.maxLength(PACK_LIMITS.maps, SOME_MAPS),
  ),
});

export interface MapFile {
  /** If it is a pack. The name may be empty. */
  readonly pack?: { readonly name: string };
  /** For `readDraft`, one by one, so that a bad map costs no other. */
  readonly maps: readonly unknown[];
}

/** By its start, so that a faulty pack still reaches the reader that can name its fault. */
export function isPack(text: string): boolean {
  return /"\s*maps\s*"\s*:\s*\[/i.test(text) || /^[^{]*\[\s*\{/.test(text);
}

export function requireFileSize(bytes: number): void {
  if (bytes > PACK_LIMITS.bytes)
    throw new MapReadError({ kind: "packTooLarge", megabytes: PACK_LIMITS.bytes / MEGABYTE });
}

/** A bare list of maps is a pack too. */
export function parseMapFile(text: string): MapFile {
  const data = parseMapJson(text);
  const whole = Array.isArray(data) ? { maps: data } : data;
  if (!v.is(v.object({ maps: v.unknown() }), whole)) return { maps: [data] };
  const { pack, name, maps } = readBy(PACK, whole);
  return { pack: { name: cleanName(pack ?? name ?? "") }, maps };
}

/** `fileName` is for a map that has no name. */
export function readDraft(data: unknown, fileName = ""): MapDraft {
  const map = readBy(DRAFT, data);
  return { ...map, name: cleanName(map.name) || cleanName(fileName.slice(0, LONGEST_NAME)) };
}

/** For one map that is to be played. */
export function parseOneDraft(text: string): MapDraft {
  return readDraft(parseMapJson(text));
}
