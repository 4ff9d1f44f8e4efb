import type { Speaker } from "../../engine/audio/speaker.ts";
import type { Display } from "../../engine/display/display.ts";
import type { InputRouter } from "../../engine/input/router.ts";
import type { SavedRuns } from "../../engine/saves/saved-runs.ts";
import type { Notices } from "../../engine/ui/notices.ts";
import type { ClipRecorder } from "../clips/clip-recorder.ts";
import type { GameList } from "../game-list.ts";
import type { Navigation } from "../navigation/navigation.tsx";
import type { Platform } from "../platform.ts";
import type { Play } from "../play/play.ts";
import type { RunSaver } from "../play/run-saver.ts";
import type { Preferences } from "../settings/preferences.ts";

/** What the shell lends to online play. Each part picks the few that it uses. */
export interface OnlineNeeds {
  readonly platform: Pick<Platform, "page" | "reload" | "roomServer">;
  readonly navigation: Navigation;
  readonly games: GameList;
  readonly play: Pick<Play, "leave" | "continue" | "comment">;
  readonly recorder: Pick<ClipRecorder, "clock" | "clip">;
  readonly savedRuns: Pick<SavedRuns, "keep" | "find" | "finish">;
  readonly saver: Pick<RunSaver, "saveReplay">;
  readonly preferences: Preferences;
  readonly notices: Notices;
  readonly input: InputRouter;
  readonly display: Pick<Display, "afterEachFrame">;
  readonly speaker: Pick<Speaker, "play">;
}
