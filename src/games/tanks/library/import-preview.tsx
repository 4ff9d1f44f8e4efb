// The tank battle's part in an import. The importers load with this file.
import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { newId } from "../../../engine/browser/random-ids.ts";
import {
  type Batch,
  type FilePack,
  importSections,
} from "../../../engine/editing/library/import-sections.tsx";
import type { BulkReader } from "../../../engine/game/file-kind.ts";
import type { Page } from "../../../engine/ui/page.ts";
import { joinLegends, type Legend } from "../import/legend.ts";
import { createStageReader, type StageReader } from "../import/stage-files.ts";
import { listOfOne } from "../play/stage-list.ts";
import { formatStage } from "../stages/stage-text.ts";
import { explainImportError } from "../words/import.ts";
import { FoundCards } from "./found-cards.tsx";
import { LegendDials } from "./legend-dials.tsx";
import { listOfPack } from "./listed-stages.ts";
import type { LibraryHost } from "./needs.ts";
import { lookOf, openLibrary } from "./pages.tsx";

export function createReader(host: LibraryHost, over: Page | undefined): BulkReader {
  const reader = createStageReader();
  return {
    read: reader.read,
    explain: explainImportError,
    preview: () =>
      importSections(
        { ...host, look: lookOf(host) },
        {
          over,
          packName: reader.packName,
          packs: reader.stagesBy(new Map()).map(({ pack }) => pack),
          batchOf: (pack) => batchOf(host, reader, pack),
        },
      ),
  };
}

function batchOf(host: LibraryHost, reader: StageReader, own: FilePack): Batch {
  const id = newId();
  const legend = signal<Legend>(new Map());
  const found = computed(() => reader.stagesBy(legend.value).filter(({ pack }) => pack === own));
  const ready = computed(() => found.value.filter(({ error }) => !error).map(({ stage }) => stage));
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
        <FoundCards settings={host.settings} found={found.value} />
      </>
    );
  };
  return {
    count: found.value.length,
    texts: () => ready.value.map(formatStage),
    isReady: () => ready.value.length > 0,
    idFor: () => id,
    render: () => <Stages />,
    show: (packId) => openLibrary(host, "myStages", packId),
    play(packId) {
      const [pack, [first]] = [packId && host.library.pack(packId), ready.value];
      if (pack) host.play(pack.stages.length - ready.value.length + 1, listOfPack(pack));
      else if (first) host.play(1, listOfOne(first));
    },
  };
}
