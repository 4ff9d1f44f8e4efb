// The pages that list stages. They load with this file, when they are first wanted.
import type { VNode } from "preact";
import type { Page } from "../../../engine/ui/page.ts";
import { ArenasPage } from "../versus/screens/arenas-page.tsx";
import { DetailsPage } from "./details-page.tsx";
import { MyStagesPage, PackPage } from "./my-stages-page.tsx";
import type { LibraryHost, LibraryNeeds, Tab } from "./needs.ts";
import { CampaignPage } from "./stage-cards.tsx";
import { ThumbnailPatterns } from "./thumbnail.tsx";
import "../../../engine/editing/library.css";
import "./enemies.css";

const TABS = { stages: CampaignPage, myStages: MyStagesPage, arenas: ArenasPage };
const NAMES = ["stages", "myStages", "arenas", "pack", "stage"];

/** Opens a tab, and over that a pack, in place of any of these pages that are open. */
export function openLibrary(host: LibraryHost, tab: Tab, packId?: string): void {
  const { pages } = host;
  const tabPage = (name: Tab): Page => {
    const Content = TABS[name];
    return pageOf(name, () => <Content needs={needs} />);
  };
  const needs: LibraryNeeds = {
    ...host,
    showTab: (name) => pages.replace(tabPage(name)),
    openPack: (id) =>
      pages.open({ ...pageOf("pack", () => <PackPage needs={needs} id={id} />), subject: id }),
    openDetails: (stage) => pages.open(pageOf("stage", () => <DetailsPage needs={needs} of={stage} />)),
  };
  while (NAMES.includes(pages.top?.name ?? "")) pages.back();
  pages.open(tabPage(tab));
  if (packId !== undefined) needs.openPack(packId);
}

function pageOf(name: string, content: () => VNode): Page {
  return {
    name,
    staysUnderImport: name !== "stage",
    render: () => (
      <>
        <ThumbnailPatterns />
        {content()}
      </>
    ),
  };
}
