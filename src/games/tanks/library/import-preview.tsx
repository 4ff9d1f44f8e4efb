// The tank battle's part in an import. The importers load with this file.
import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { newId } from "../../../engine/browser/random-ids.ts";
import { LOOSE, type Pack } from "../../../engine/editing/level-library.ts";
import { cleanName } from "../../../engine/core/name.ts";
import type { BulkReader, PreviewSection } from "../../../engine/game/file-kind.ts";
import type { Page } from "../../../engine/ui/page.ts";
import { joinLegends, type Legend } from "../import/legend.ts";
import { createStageReader, type FoundStage, type StageReader } from "../import/stage-files.ts";
import { labelOfName } from "../labels.ts";
import { listOfOne } from "../play/stage-list.ts";
import { formatStage } from "../stages/stage-text.ts";
import { explainImportError, words } from "../words/import.ts";
import { t } from "../words/index.ts";
import { libraryWords } from "../words/library.ts";
import { FoundCards } from "./found-cards.tsx";
import { LegendDials } from "./legend-dials.tsx";
import { listOfPack } from "./listed-stages.ts";
import type { LibraryHost } from "./needs.ts";
import { openLibrary } from "./pages.tsx";
import { StageNameField } from "./stage-name-field.tsx";

/** Where stages go: into a new pack of this name, into a pack that there is, or among the loose ones. */
type Target = { readonly newPack: string } | { readonly pack: Pack | undefined };

export function createReader(host: LibraryHost, over: Page | undefined): BulkReader {
  const reader = createStageReader();
  /** What came as a pack stays one. Other stages join the open pack, or else several make a new one. */
  const targetOf = (pack: FoundStage["pack"], count: number): Target => {
    if (pack) return { newPack: pack.name };
    const open = host.library.packs.find(({ id }) => id === over?.subject);
    return count > 1 && (reader.packName || !open) ? { newPack: reader.packName } : { pack: open };
  };
  return {
    read: reader.read,
    explain: explainImportError,
    preview() {
      const packs = reader.stagesBy(new Map()).map(({ pack }) => pack);
      return Array.from(new Set(packs), (pack) =>
        sectionOf(host, reader, pack, targetOf(pack, packs.filter((other) => other === pack).length)),
      );
    },
  };
}

function sectionOf(
  host: LibraryHost,
  reader: StageReader,
  own: FoundStage["pack"],
  target: Target,
): PreviewSection {
  const { library, notices, settings } = host;
  const id = newId();
  const isNew = "newPack" in target;
  const packId = isNew ? id : (target.pack?.id ?? LOOSE);
  const name = signal(isNew ? target.newPack : (target.pack?.name ?? ""));
  const legend = signal<Legend>(new Map());
  const found = computed(() => reader.stagesBy(legend.value).filter(({ pack }) => pack === own));
  const ready = computed(() => found.value.filter(({ error }) => !error).map(({ stage }) => stage));

  // Components of their own, so that a letter does not draw the cards again.
  const Name = (): VNode => (
    <StageNameField
      label={libraryWords.packName}
      name={name.value}
      onName={(typed) => (name.value = typed)}
    />
  );
  const Stages = (): VNode => {
    const entries = joinLegends(found.value.flatMap((stage) => stage.legend ?? []));
    return (
      <>
        {entries.length > 0 && (
          <LegendDials
            entries={entries}
            onChoose={(symbol, meaning) => (legend.value = new Map(legend.value).set(symbol, meaning))}
          />
        )}
        <FoundCards settings={settings} found={found.value} />
      </>
    );
  };
  return {
    title: () => libraryWords.count(found.value.length),
    wide: found.value.length > 2,
    isReady: () => ready.value.length > 0,
    render: () => (
      <>
        {isNew ? <Name /> : target.pack && <p class="aside">{words.preview.into(labelOfName(name.value))}</p>}
        <Stages />
      </>
    ),
    keep() {
      const stages = ready.value.map((stage, index) => ({ id: `${id}-${index}`, text: formatStage(stage) }));
      if (!library.add([{ id: packId, name: cleanName(name.value), stages }]))
        notices.add(t.problems.notStored);
    },
    show: () => openLibrary(host, "myStages", packId === LOOSE ? undefined : packId),
    play() {
      const [pack, [first]] = [library.pack(packId), ready.value];
      if (pack && packId !== LOOSE) host.play(pack.stages.length - ready.value.length + 1, listOfPack(pack));
      else if (first) host.play(1, listOfOne(first));
    },
  };
}
