// The pages that list stages. They load with this file, when they are first wanted.
import type { LevelLook } from "../../../engine/editing/library/needs.ts";
import { type LibraryPages, openLibraryPages } from "../../../engine/editing/library/open-library.tsx";
import { labelOfName } from "../labels.ts";
import { ArenasPage } from "../versus/screens/arenas-page.tsx";
import { libraryWords } from "../words/library.ts";
import { DetailsPage } from "./details-page.tsx";
import { stageOf, type StageRef } from "./listed-stages.ts";
import { MyStagesPage, PackPage } from "./my-stages-page.tsx";
import type { LibraryHost, LibraryNeeds, Tab } from "./needs.ts";
import { CampaignPage } from "./stage-cards.tsx";
import { Thumbnail, ThumbnailPatterns } from "./thumbnail.tsx";
import "./enemies.css";

const PAGES: LibraryPages<LibraryNeeds, Tab, StageRef> = {
  tabs: { stages: CampaignPage, myStages: MyStagesPage, arenas: ArenasPage },
  pack: ["pack", PackPage],
  details: ["stage", DetailsPage],
  Shared: ThumbnailPatterns,
};

export function lookOf({ settings }: LibraryHost): LevelLook {
  return {
    words: libraryWords,
    labelOf: labelOfName,
    thumbnailOf: (level) => <Thumbnail key={level.id} settings={settings} cells={stageOf(level).cells} />,
  };
}

export function openLibrary(host: LibraryHost, tab: Tab, packId?: string): void {
  openLibraryPages({ ...host, look: lookOf(host) }, PAGES, tab, packId);
}
