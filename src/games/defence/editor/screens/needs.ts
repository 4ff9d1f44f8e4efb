import type { WaysOut } from "../../../../engine/editing/editor-keys.ts";
import type { GameHost } from "../../../../engine/game/host.ts";
import type { DefenceMap } from "../../sim/map.ts";
import type { BotTrial } from "../bot-trial/bot-trial.ts";
import type { MapEditor } from "../map-editor.ts";
import type { WaveEditor } from "../waves/wave-editor.ts";

/** What the map editor's screens show, and the ways out of them. `test` starts at the editor's `firstWave`. */
export interface MapEditorNeeds extends WaysOut, Pick<GameHost, "notices" | "watch"> {
  readonly editor: MapEditor;
  readonly waves: WaveEditor;
  readonly bot: BotTrial;
  /** Hands over the map if it can be played, and otherwise lists its faults. */
  readonly withPlayableMap: (use: (map: DefenceMap) => void) => void;
  readonly openLibrary: () => void;
  readonly openPage: (name: "waves" | "money" | "faults" | "bot") => void;
  /** This test comes back to the waves. */
  readonly testChosenWave: () => void;
  readonly letBotTry: () => void;
}
