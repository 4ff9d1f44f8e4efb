import type { LevelLook, LibraryWays } from "../../../engine/editing/library/needs.ts";
import type { DefenceHost } from "../host.ts";
import type { MapRef } from "./listed-maps.ts";
import type { OwnMap } from "./own-map-run.ts";

export type Tab = "myMaps" | "builtInMaps";

/** On these pages a file is brought to be kept, so even one map is previewed and not played. */
export const IMPORTING_PAGES = ["myMaps", "builtInMaps", "mapPack"];

/** What the pages of maps are handed by the game. */
export interface LibraryHost extends DefenceHost {
  /** On the chosen difficulty. */
  readonly play: (own: OwnMap) => void;
}

export interface LibraryNeeds extends LibraryHost, LibraryWays<Tab, MapRef> {
  readonly look: LevelLook;
}
