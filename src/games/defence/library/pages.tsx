// The pages of "My maps". They load with this file, when they are first wanted.
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Gone } from "../../../engine/editing/library/details-sheet.tsx";
import type { LevelLook } from "../../../engine/editing/library/needs.ts";
import { type LibraryPages, openLibraryPages } from "../../../engine/editing/library/open-library.tsx";
import { OwnLevels } from "../../../engine/editing/library/own-levels.tsx";
import { PackSheet } from "../../../engine/editing/library/pack-sheet.tsx";
import { TabbedSheet } from "../../../engine/editing/library/tabbed-sheet.tsx";
import { t } from "../words/index.ts";
import { DetailsPage } from "./details-page.tsx";
import { builtInMaps, isFinished, labelOfName, mapOf, type MapRef, packMaps } from "./listed-maps.ts";
import { DifficultyDial, MapCards } from "./map-cards.tsx";
import { MapPicture } from "./map-picture.tsx";
import type { LibraryHost, LibraryNeeds, Tab } from "./needs.ts";
import { copyPackLink, exportPack } from "./sharing.ts";
import { starsOnOwn } from "./stars.ts";
import { words } from "./words/index.ts";

export const LOOK: LevelLook = {
  words,
  pageClass: "of-maps",
  labelOf: labelOfName,
  thumbnailOf: (level) => <MapPicture key={level.id} map={mapOf(level)} />,
};

const PAGES: LibraryPages<LibraryNeeds, Tab, MapRef> = {
  tabs: { myMaps: MyMapsPage, builtInMaps: BuiltInPage },
  pack: ["mapPack", PackPage],
  details: ["map", DetailsPage],
};

export function openLibrary(host: LibraryHost, tab: Tab = "myMaps", packId?: string): void {
  openLibraryPages({ ...host, look: LOOK }, PAGES, tab, packId);
}

function TabbedPage(props: { needs: LibraryNeeds; shown: Tab; children: ComponentChildren }): VNode {
  const { needs, shown } = props;
  return (
    <TabbedSheet
      {...props}
      title={t.defence.maps}
      tabs={[
        ["myMaps", words.mine],
        ["builtInMaps", words.builtIn],
      ]}
      main={shown === "builtInMaps"}
      dials={shown === "myMaps" && <DifficultyDial needs={needs} />}
    />
  );
}

function MyMapsPage({ needs }: { needs: LibraryNeeds }): VNode {
  return (
    <TabbedPage needs={needs} shown="myMaps">
      <OwnLevels needs={needs} cardsOf={(loose) => <MapCards needs={needs} maps={packMaps(loose)} />} />
    </TabbedPage>
  );
}

function BuiltInPage({ needs }: { needs: LibraryNeeds }): VNode {
  return (
    <TabbedPage needs={needs} shown="builtInMaps">
      <p class="aside">{words.copyNote}</p>
      <MapCards needs={needs} maps={builtInMaps()} upNext={0} />
    </TabbedPage>
  );
}

function PackPage({ needs, id }: { needs: LibraryNeeds; id: string }): VNode {
  const { library, records, difficulty, notices } = needs;
  const pack = library.pack(id);
  // The same list while only the name changes, so that a letter draws no card again.
  const listed = useMemo(() => (pack ? packMaps(pack) : []), [pack?.stages]);
  if (!pack) return <Gone needs={needs} />;
  const maps = listed.map(({ map }) => map);
  const stars = maps.map((map) => starsOnOwn(records, map, difficulty.value));
  const earned = stars.reduce((sum, count) => sum + count, 0);
  const upNext = maps.findIndex((map, index) => isFinished(map) && stars[index] === 0);
  return (
    <PackSheet
      {...{ needs, pack }}
      score={earned > 0 && words.packStars(earned, 3 * maps.filter(isFinished).length)}
      dials={<DifficultyDial needs={needs} />}
      exportPack={() => exportPack(pack.name, maps)}
      copyLink={() => copyPackLink(notices, pack.name, maps)}
    >
      <MapCards needs={needs} maps={listed} upNext={Math.max(upNext, 0)} />
    </PackSheet>
  );
}
