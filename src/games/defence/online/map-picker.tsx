import type { VNode } from "preact";
import { type LevelLibrary, LOOSE } from "../../../engine/editing/level-library.ts";
import { LongList } from "../../../engine/editing/long-list.tsx";
import { PageHeader } from "../../../engine/ui/page-header.tsx";
import { Sheet } from "../../../engine/ui/sheet.tsx";
import type { MapDraft } from "../editor/draft.ts";
import { isFinished, labelOfName, packMaps } from "../library/listed-maps.ts";
import { MapPicture } from "../library/map-picture.tsx";
import type { OwnMaps } from "../library/own-maps.ts";
import { words as libraryWords } from "../library/words/index.ts";
import { t } from "../words/index.ts";
import { describeExcess } from "./describe-excess.ts";
import { useDroppedMap } from "./use-dropped-map.ts";
import { words } from "./words/index.ts";

interface Props {
  readonly library: LevelLibrary;
  readonly ownMaps: OwnMaps;
  readonly choose: (map: MapDraft) => void;
}

function whyNot(map: MapDraft): string | undefined {
  return isFinished(map) ? describeExcess(map) : libraryWords.unfinished;
}

/** "My maps", for a host to choose from. A map that a room cannot take says why. */
export function MapPicker({ library, ownMaps, choose }: Props): VNode {
  useDroppedMap(ownMaps, choose);
  const maps = library.packs.flatMap(packMaps);
  const first = maps.find(({ map }) => !whyNot(map));
  return (
    <Sheet label={libraryWords.mine} class="dialog from-top">
      <div class="card page stages of-maps">
        <PageHeader title={libraryWords.mine} main={first !== undefined} />
        {maps.length === 0 && <p class="aside">{words.noMaps}</p>}
        <LongList items={maps} startAt={first && maps.indexOf(first)}>
          {(part) => (
            <ol class="cards">
              {part.map((listed) => {
                const { ref, map, title, pack } = listed;
                const reason = whyNot(map);
                const where = pack && pack.id !== LOOSE ? [labelOfName(pack.name)] : [];
                return (
                  <li key={ref}>
                    <button
                      class={listed === first ? "level-card primary" : "level-card"}
                      aria-disabled={reason !== undefined}
                      onClick={() => reason ?? choose(map)}
                    >
                      <MapPicture map={map} />
                      <b>{title}</b>
                      <small>
                        {reason ?? [...where, t.defence.waves(map.waves.length)].join(t.common.comma)}
                      </small>
                    </button>
                  </li>
                );
              })}
            </ol>
          )}
        </LongList>
      </div>
    </Sheet>
  );
}
