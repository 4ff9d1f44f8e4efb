// All of a player's data, as one JSON file.
import { base64ToUint8Array, uint8ArrayToBase64 } from "uint8array-extras";
import * as v from "valibot";
import { DATA_FILE_MARK } from "./data-file-mark.ts";
import { DataFileError } from "./faults.ts";
import type { Base64, FileItem, FileSection, PlayerStorage } from "./player-storage.ts";
import { readStored } from "./read-stored.ts";
import { savesSetAside } from "./value-store.ts";

const VERSION = 1;
const MOST_MEGABYTES = 100;

const HEAD = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({
    format: v.literal(DATA_FILE_MARK),
    version: v.number(),
    /** Each store's version. One that is not listed is at version 1. */
    versions: v.optional(v.record(v.string(), v.number()), {}),
  }),
);
export type DataFile = v.InferOutput<typeof HEAD>;

export interface ImportResult {
  /** Whether all that was imported could be stored. */
  stored: boolean;
  /** What was left out, by its place in the file. */
  readonly skipped: { readonly field: string; readonly error?: unknown }[];
}

const BASE64: Base64 = { encode: uint8ArrayToBase64, decode: base64ToUint8Array };

/** What this visit could not store is in it too. `complete` is false if a store could not be read. */
export async function writeDataFile({ sections }: PlayerStorage): Promise<{ file: Blob; complete: boolean }> {
  const versions = Object.fromEntries(
    sections.map(({ definition }) => [definition.name, definition.version]),
  );
  let content: unknown = { format: DATA_FILE_MARK, version: VERSION, versions };
  let complete = true;
  for (const section of sections) {
    const exported = await section.exportAll(BASE64);
    content = withPart(content, section.path, exported.data);
    complete &&= exported.complete;
  }
  const text = JSON.stringify(withPart(content, ["setAside"], savesSetAside()));
  return { file: new Blob([text], { type: "application/json" }), complete };
}

export async function readDataFile(file: Blob): Promise<DataFile> {
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new DataFileError({ kind: "tooLarge", megabytes: MOST_MEGABYTES });
  const head = v.safeParse(HEAD, await file.text());
  if (!head.success)
    throw new DataFileError({ kind: "damaged", field: v.getDotPath(head.issues[0]) ?? "JSON" });
  if (head.output.version > VERSION) throw new DataFileError({ kind: "newer" });
  return head.output;
}

/** Merges each part into its store. A part that cannot be read is named and left out. */
export async function importDataFile(
  { sections }: PlayerStorage,
  file: DataFile,
  onProgress?: (done: number, total: number) => void,
): Promise<ImportResult> {
  const result: ImportResult = { stored: true, skipped: [] };
  const items = sections.flatMap((section) => {
    const data = section.path.reduce<unknown>((part, step) => fieldsOf(part)[step], file);
    try {
      return data === undefined ? [] : section.itemsIn(data, BASE64).map((item) => ({ section, item }));
    } catch {
      result.skipped.push({ field: section.path.join(".") });
      return [];
    }
  });
  for (const [done, { section, item }] of items.entries()) {
    onProgress?.(done, items.length);
    await importItem(section, item, file.versions[section.definition.name] ?? 1, result);
  }
  for (const section of sections) await section.afterImport?.();
  return result;
}

async function importItem(
  section: FileSection,
  { id, data }: FileItem,
  version: number,
  result: ImportResult,
): Promise<void> {
  const skip = (field: string, error?: unknown): void =>
    void result.skipped.push({ field: [...section.path, id, field].filter(Boolean).join("."), error });
  const stored = typeof data === "object" && data && { ...data, version };
  const { value, isNewer, damaged } = readStored(section.definition, stored);
  for (const field of isNewer ? [""] : damaged) skip(field);
  try {
    if (value && !(await section.importOne(id, value))) result.stored = false;
  } catch (error) {
    skip("", error);
  }
}

function withPart(whole: unknown, [step, ...rest]: readonly string[], part: unknown): unknown {
  const fields = fieldsOf(whole);
  if (step === undefined) return { ...fields, ...fieldsOf(part) };
  return { ...fields, [step]: rest.length > 0 ? withPart(fields[step], rest, part) : part };
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : {};
}
