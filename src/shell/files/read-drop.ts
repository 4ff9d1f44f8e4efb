// Reads the files that a player brought at one time, loose or in zips.
import { FileError } from "../../engine/files/faults.ts";
import { readEach, type ReadFile, type Watcher } from "../../engine/files/unpack.ts";
import type { BulkFileKind, BulkReader, FileKind, PreviewSection } from "../../engine/game/file-kind.ts";
import type { Page } from "../../engine/ui/page.ts";
import { explained } from "../../engine/words/explain.ts";
import { explainFileError } from "../../engine/words/files.ts";
import { t } from "../words/index.ts";
import { singleKindOf } from "./recognise.ts";

export interface Drop {
  readonly files: readonly File[];
  readonly sections: readonly PreviewSection[];
  readonly refused: readonly { readonly source: string; readonly reason: () => string }[];
}

/** Throws if there is nothing to show but one fault. */
export async function readDrop(
  allKinds: readonly FileKind[],
  files: readonly File[],
  over: Page | undefined,
  watcher: Watcher,
): Promise<Drop> {
  const kinds = allKinds.filter((kind) => kind.takes === "many");
  const readers = new Map<FileKind["createReader"], BulkReader>();
  // Those of the kinds that mostly open alone load only for a file of theirs.
  const readerBy = async (create: BulkFileKind["createReader"]): Promise<BulkReader> => {
    const reader = readers.get(create) ?? (await create(over));
    readers.set(create, reader);
    return reader;
  };
  await Promise.all(kinds.map(({ createReader }) => readerBy(createReader)));
  const explainOwn = (error: unknown): string | undefined =>
    explainFileError(error) ??
    Array.from(readers.values(), (reader) => reader.explain?.(error)).find(Boolean);
  const read: ReadFile = async (file, ...rest) => {
    const kind =
      kinds.find((each) => each.recognise?.(file.bytes)) ??
      singleKindOf(allKinds, file.bytes) ??
      kinds.find((each) => !each.recognise);
    if (!kind) return;
    if (!kind.createReader) throw new FileError({ kind: "opensAlone" });
    await (await readerBy(kind.createReader)).read(file, ...rest);
  };

  const refusals = await readEach(files, read, watcher).catch((cause: unknown) => {
    throw explained(cause, explainOwn);
  });
  const refused = refusals.map(({ source, error }) => ({
    source,
    // Put into words only when shown, since there may be thousands.
    reason: () => explained(error, explainOwn).message,
  }));
  const sections = [...readers.values()].flatMap((reader) => reader.preview());
  const [only, ...more] = refused;
  if (sections.length + more.length === 0) {
    const named = only && only.source !== files[0]?.name ? `${only.source}: ` : "";
    throw new Error(named + (only?.reason() ?? t.files.nothingFound));
  }
  return { files, sections, refused };
}
