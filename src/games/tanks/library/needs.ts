import type { VNode } from "preact";
import type { LevelLibrary } from "../../../engine/editing/level-library.ts";
import type { LevelLook, LibraryWays } from "../../../engine/editing/library/needs.ts";
import type { GameHost } from "../../../engine/game/host.ts";
import type { Subject } from "../editor/editor.ts";
import type { StageList } from "../play/stage-list.ts";
import type { TankSettings } from "../settings.ts";
import type { Stage } from "../stages/stage.ts";
import type { StageRef } from "./listed-stages.ts";

/** The campaign, "My stages", or the arenas of versus. */
export type Tab = "stages" | "myStages" | "arenas";

/** What the pages of stages are handed by the game. */
export interface LibraryHost extends Pick<GameHost, "records" | "pages" | "notices" | "pickFiles"> {
  readonly library: LevelLibrary;
  readonly settings: TankSettings;
  /** They choose the mode and the rules that `play` uses. */
  readonly PlayDials: () => VNode;
  /** While `play` would start survival, the best wave of the chosen party on a stage, or 0. */
  readonly bestWaveOn: (stage: Stage) => { wave: number; hasBots: boolean } | undefined;
  readonly play: (stage: number, list: StageList) => void;
  /** An arena by its number, the one stage of a list, or with neither all the arenas in turn. */
  readonly playVersus: (where: { stage?: number; list?: StageList }) => void;
  readonly edit: (subject: Subject) => void;
}

/** The same, with the ways from one page to another. */
export interface LibraryNeeds extends LibraryHost, LibraryWays<Tab, StageRef> {
  readonly look: LevelLook;
}
