// The tower defence's part in an import.
import type { VNode } from "preact";
import { hashOf } from "../../../engine/core/hash.ts";
import { FoundCard, FoundList } from "../../../engine/editing/library/found-list.tsx";
import { type Batch, importSections } from "../../../engine/editing/library/import-sections.tsx";
import type { BulkReader } from "../../../engine/game/file-kind.ts";
import type { Page } from "../../../engine/ui/page.ts";
import { formatDraft } from "../editor/draft.ts";
import { explainMapError } from "../words/faults.ts";
import { isFinished, labelOfName } from "./listed-maps.ts";
import { type FoundMap, MapFiles } from "./map-files.ts";
import { MapPicture } from "./map-picture.tsx";
import type { LibraryHost } from "./needs.ts";
import { LOOK, openLibrary } from "./pages.tsx";
import { words } from "./words/index.ts";

export function createReader(host: LibraryHost, over: Page | undefined): BulkReader {
  const files = new MapFiles();
  return {
    read: files.read,
    explain: explainMapError,
    preview: () =>
      importSections(
        { ...host, look: LOOK },
        {
          over,
          packName: files.packName,
          packs: files.found.map(({ pack }) => pack),
          batchOf: (own) =>
            batchOf(
              host,
              files.found.filter(({ pack }) => pack === own),
            ),
        },
      ),
  };
}

function batchOf(host: LibraryHost, found: readonly FoundMap[]): Batch {
  const texts = found.map(({ map }) => formatDraft(map));
  const first = found.findIndex(({ map }) => isFinished(map));
  const map = found[first]?.map;
  return {
    count: found.length,
    texts: () => texts,
    // A pack's link may be opened many times, and must not add the pack each time.
    idFor: (place) => hashOf([place, texts]),
    render: () => <FoundList found={found} cardOf={cardOf} />,
    show: (packId) => openLibrary(host, "myMaps", packId),
    play: map && ((_, idAt) => host.play({ map, id: idAt(first) })),
  };
}

function cardOf({ map, source }: FoundMap): VNode {
  return (
    <FoundCard
      thumbnail={<MapPicture map={map} />}
      title={labelOfName(map.name)}
      source={source}
      remarks={isFinished(map) ? [] : [words.unfinished]}
    />
  );
}
