// The ways to a map that is not built in: "My maps", a file and a link.
import { onDemand } from "../../../engine/browser/load-chunk.ts";
import type { BulkReader, Content } from "../../../engine/game/file-kind.ts";
import type { Page } from "../../../engine/ui/page.ts";
import type { MapDraft } from "../editor/draft.ts";
import type { DefenceHost } from "../host.ts";
import { IMPORTING_PAGES, type LibraryHost, type Tab } from "./needs.ts";
import { openMapFile, openMapLink } from "./open-map.ts";
import { OwnMapRun, type OwnMapRunNeeds } from "./own-map-run.ts";
import { words } from "./words/index.ts";

const loadPages = onDemand(() => import("./pages.tsx"));
const loadImport = onDemand(() => import("./import-preview.tsx"));

export class OwnMaps {
  /** While a screen has set this, a dropped map goes there and is not played. It throws to refuse one. */
  takeDropped: ((map: MapDraft) => void) | undefined;
  private readonly host: LibraryHost;
  private readonly runNeeds: OwnMapRunNeeds;

  constructor(host: DefenceHost, runNeeds: OwnMapRunNeeds) {
    const { runs, difficulty } = host;
    this.runNeeds = runNeeds;
    this.host = { ...host, play: (own) => runs.start(OwnMapRun.start(runNeeds, own, difficulty.value)) };
  }

  openLibrary(tab?: Tab, packId?: string): void {
    const { host } = this;
    host.pages.whenLoaded(words.mine, loadPages(), ({ openLibrary }) => openLibrary(host, tab, packId));
  }

  async createReader(over: Page | undefined): Promise<BulkReader> {
    return (await loadImport()).createReader(this.host, over);
  }

  async openFile(file: File): Promise<Content> {
    const { pages, difficulty } = this.host;
    if (IMPORTING_PAGES.includes(pages.top?.name ?? "")) return { kind: "preview", files: [file] };
    return openMapFile(file, (map) =>
      this.takeDropped
        ? { kind: "other", opensScreen: false, keep: () => this.takeDropped?.(map) }
        : { kind: "run", run: OwnMapRun.start(this.runNeeds, { map }, difficulty.value) },
    );
  }

  openLink(fragment: string): Promise<Content | undefined> {
    const { ofAddress } = this.host.difficulty;
    return openMapLink(fragment, (map) => OwnMapRun.start(this.runNeeds, { map }, ofAddress));
  }
}
