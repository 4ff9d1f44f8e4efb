// Where the levels of an import go, and the part of the preview that keeps them.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { cleanName } from "../../core/name.ts";
import type { PreviewSection } from "../../game/file-kind.ts";
import type { Page } from "../../ui/page.ts";
import { t } from "../../words/index.ts";
import { LOOSE, type Pack } from "../level-library.ts";
import { LevelNameField } from "../level-name-field.tsx";
import type { LevelsHost } from "./needs.ts";

/** The pack that a file puts a level in. The levels of one pack share this object. */
export type FilePack = { readonly name: string } | undefined;

/** Levels that are kept together. */
export interface Batch {
  readonly count: number;
  /** Of those that are ready to be kept. */
  texts(): readonly string[];
  readonly isReady?: () => boolean;
  /** Starts the id of a new pack and of each level. What the library has under these ids is not added again. */
  idFor(place: string): string;
  render(): VNode;
  show(packId: string | undefined): void;
  play?: (packId: string | undefined, idAt: (index: number) => string) => void;
}

interface Import {
  /** The page that the files were dropped on. */
  readonly over: Page | undefined;
  /** The name of the one zip or file of several levels. Otherwise empty. */
  readonly packName: string;
  /** That of each level that was read. */
  readonly packs: readonly FilePack[];
  readonly batchOf: (pack: FilePack) => Batch;
}

/** Into a new pack of this name, into a pack that there is, or among the loose levels. */
type Target = { readonly newPack: string } | { readonly pack: Pack | undefined };

/** What came as a pack stays one. Other levels join the open pack, or else several make a new one. */
export function importSections(
  host: LevelsHost,
  { over, packName, packs, batchOf }: Import,
): PreviewSection[] {
  const open = host.library.packs.find(({ id }) => id === over?.subject);
  return Array.from(new Set(packs), (pack) => {
    const batch = batchOf(pack);
    const isNew = pack !== undefined || (batch.count > 1 && (packName !== "" || !open));
    return sectionOf(host, batch, isNew ? { newPack: pack?.name ?? packName } : { pack: open });
  });
}

function sectionOf({ library, notices, look }: LevelsHost, batch: Batch, target: Target): PreviewSection {
  const isNew = "newPack" in target;
  const name = signal(isNew ? target.newPack : (target.pack?.name ?? ""));
  const id = (): string => batch.idFor(isNew ? name.value : (target.pack?.id ?? LOOSE));
  const packId = (): string | undefined => (isNew ? id() : target.pack?.id);
  // A component of its own, so that a letter does not draw the cards again.
  const Name = (): VNode => (
    <LevelNameField label={look.words.packName} name={name.value} onName={(typed) => (name.value = typed)} />
  );
  return {
    title: () => look.words.count(batch.count),
    wide: batch.count > 2,
    isReady: batch.isReady,
    render: () => (
      <>
        {isNew ? <Name /> : target.pack && <p class="aside">{look.words.into(look.labelOf(name.value))}</p>}
        {batch.render()}
      </>
    ),
    keep() {
      const start = id();
      const stages = batch.texts().map((text, index) => ({ id: `${start}-${index}`, text }));
      if (!library.add([{ id: packId() ?? LOOSE, name: cleanName(name.value), stages }]))
        notices.add(t.problems.notStored);
    },
    show: () => batch.show(packId()),
    play: batch.play && (() => batch.play?.(packId(), (index) => `${id()}-${index}`)),
  };
}
