import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { LevelCard } from "../../../engine/editing/library/level-card.tsx";
import { LongList } from "../../../engine/editing/long-list.tsx";
import { Dial } from "../../../engine/ui/dial.tsx";
import { EarnedStars } from "../campaign/earned-stars.tsx";
import { DIFFICULTIES } from "../sim/state.ts";
import { t } from "../words/index.ts";
import { isFinished, type ListedMap, subjectOf } from "./listed-maps.ts";
import { MapPicture } from "./map-picture.tsx";
import type { LibraryNeeds } from "./needs.ts";
import { starsOnOwn } from "./stars.ts";
import { words } from "./words/index.ts";

interface CardsProps {
  readonly needs: LibraryNeeds;
  readonly maps: readonly ListedMap[];
  /** The index of the one that starts with the focus. */
  readonly upNext?: number;
}

export function MapCards({ needs, maps, upNext }: CardsProps): VNode {
  return useMemo(
    () => (
      <LongList items={maps} startAt={upNext}>
        {(part) => (
          <ol class="cards">
            {part.map((listed) => (
              <Card key={listed.ref} {...{ needs, listed }} isNext={listed === maps[upNext ?? -1]} />
            ))}
          </ol>
        )}
      </LongList>
    ),
    [needs, maps, upNext],
  );
}

/** It plays its map. One that is built in or unfinished opens in the editor, and over the editor each does. */
function Card({ needs, listed, isNext }: { needs: LibraryNeeds; listed: ListedMap; isNext: boolean }): VNode {
  const { ref, map, title, pack } = listed;
  const isUnfinished = pack && !isFinished(map);
  const choose = (): void =>
    !pack || isUnfinished || needs.pages.areOverEditor
      ? needs.edit(subjectOf(listed))
      : needs.play({ map, id: String(ref) });
  return (
    <LevelCard {...{ title, isNext, choose }} openDetails={() => needs.openDetails(ref)}>
      <MapPicture map={map} />
      <b>{title}</b>
      <OwnStars {...{ needs, listed }} />
      <small class={isUnfinished ? "unfinished" : undefined}>
        {isUnfinished ? words.unfinished : t.defence.waves(map.waves.length)}
      </small>
    </LevelCard>
  );
}

export function OwnStars({ needs, listed }: { needs: LibraryNeeds; listed: ListedMap }): VNode | null {
  const { map, pack } = listed;
  return pack && isFinished(map) ? (
    <EarnedStars chosen={needs.difficulty.value} starsOn={(each) => starsOnOwn(needs.records, map, each)} />
  ) : null;
}

export function DifficultyDial({ needs: { difficulty } }: { needs: LibraryNeeds }): VNode {
  return (
    <Dial
      label={t.common.difficulty}
      values={DIFFICULTIES}
      value={difficulty.value}
      wordOf={(each) => t.common.difficulties[each]}
      onTurn={difficulty.choose}
    />
  );
}
