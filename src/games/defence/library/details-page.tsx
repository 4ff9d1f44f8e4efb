import type { VNode } from "preact";
import { DetailsSheet, Gone } from "../../../engine/editing/library/details-sheet.tsx";
import { editingWords } from "../../../engine/words/editing.ts";
import { t } from "../words/index.ts";
import { findListed, isFinished, type MapRef, subjectOf } from "./listed-maps.ts";
import { DifficultyDial, OwnStars } from "./map-cards.tsx";
import { MapPicture } from "./map-picture.tsx";
import type { LibraryNeeds } from "./needs.ts";
import { copyMapLink, exportMap } from "./sharing.ts";
import { words } from "./words/index.ts";

export function DetailsPage({ needs, of }: { needs: LibraryNeeds; of: MapRef }): VNode {
  const listed = findListed(needs.library, of);
  if (!listed) return <Gone needs={needs} />;
  const { map, title, pack } = listed;
  const id = String(of);
  const canPlay = pack && isFinished(map);
  const edit = (): void => needs.edit(subjectOf(listed));
  const figures = [t.defence.waves(map.waves.length), t.common.lives(map.lives)];
  return (
    <DetailsSheet {...{ needs, title }} thumbnail={<MapPicture map={map} />} place={pack && { id, pack }}>
      {isFinished(map) ? (
        <p class="aside">{figures.join(t.common.comma)}</p>
      ) : (
        <p class="warning">{words.finishFirst}</p>
      )}
      <OwnStars {...{ needs, listed }} />
      {canPlay && (
        <div class="strip">
          <DifficultyDial needs={needs} />
        </div>
      )}
      <button class="primary" onClick={canPlay ? () => needs.play({ map, id }) : edit}>
        {canPlay ? editingWords.play : pack ? editingWords.edit : words.editCopy}
      </button>
      <div class="strip">
        {canPlay && <button onClick={edit}>{editingWords.edit}</button>}
        {isFinished(map) && (
          <button
            onClick={() => copyMapLink(needs.notices, map, canPlay ? needs.difficulty.value : "normal")}
          >
            {editingWords.copyLink}
          </button>
        )}
        <button onClick={() => exportMap(map)}>{editingWords.export}</button>
      </div>
    </DetailsSheet>
  );
}
