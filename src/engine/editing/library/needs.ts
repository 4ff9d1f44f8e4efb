import type { VNode } from "preact";
import type { GameHost } from "../../game/host.ts";
import type { KeptLevel, LevelLibrary } from "../level-library.ts";

/** The words that name a game's levels. */
export interface LevelWords extends Readonly<
  Record<"mine" | "loose" | "packs" | "packName" | "newPack" | "newLevel", string>
> {
  readonly empty: string;
  readonly emptyPack: string;
  readonly gone: string;
  readonly importNote: string;
  count(count: number): string;
  packPlace(place: number, count: number): string;
  into(pack: string): string;
}

/** How one game's levels look in a list. */
export interface LevelLook {
  readonly words: LevelWords;
  /** For a game that styles the pages in its own way. */
  readonly pageClass?: string;
  /** What is shown for the name of a level or a pack, which may be empty. */
  labelOf(name: string): string;
  thumbnailOf(level: KeptLevel): VNode;
}

/** What the library's pages are handed by a game. */
export interface LevelsHost extends Pick<GameHost, "pages" | "notices" | "pickFiles"> {
  readonly library: LevelLibrary;
  readonly look: LevelLook;
  /** Opens the editor on a new level. */
  readonly edit: (subject: { readonly packId?: string }) => void;
}

/** The ways from one page to another. `Ref` names a level, built in or not. */
export interface LibraryWays<Tab extends string, Ref> {
  readonly showTab: (tab: Tab) => void;
  readonly openPack: (id: string) => void;
  readonly openDetails: (level: Ref) => void;
}
