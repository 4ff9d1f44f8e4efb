import type { Drafts } from "../../engine/editing/drafts.ts";
import type { LevelLibrary } from "../../engine/editing/level-library.ts";
import type { GameHost } from "../../engine/game/host.ts";
import type { DifficultyChoice } from "./campaign/settings.ts";
import type { MapSubject } from "./editor/map-editor.ts";

/** What the shell lends the tower defence, and what the game makes as the page starts. */
export interface DefenceHost extends GameHost {
  /** "My maps". `parseDraft` reads their texts. */
  readonly library: LevelLibrary;
  readonly drafts: Drafts;
  readonly difficulty: DifficultyChoice;
  /** Opens the editor, on its draft if there is no subject. */
  readonly edit: (subject?: MapSubject) => void;
}
