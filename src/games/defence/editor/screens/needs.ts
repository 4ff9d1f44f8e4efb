import type { WaysOut } from "../../../../engine/editing/editor-keys.ts";
import type { GameHost } from "../../../../engine/game/host.ts";
import type { DefenceMap } from "../../sim/map.ts";
import type { MapEditor } from "../map-editor.ts";

/** What the map editor's screens show, and the ways out of them. `test` starts at the editor's `firstWave`. */
export interface MapEditorNeeds extends WaysOut, Pick<GameHost, "notices"> {
  readonly editor: MapEditor;
  /** Hands over the map if it can be played, and otherwise lists its faults. */
  readonly withPlayableMap: (use: (map: DefenceMap) => void) => void;
  readonly openLibrary: () => void;
  readonly openPage: (name: "waves" | "money" | "faults") => void;
}
