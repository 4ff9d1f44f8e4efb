import type { VNode } from "preact";
import type { Speaker } from "../audio/speaker.ts";
import type { AddressQuery } from "../browser/address-query.ts";
import type { Display } from "../display/display.ts";
import type { PresentedMatch } from "../display/presentation.ts";
import type { Gamepads } from "../input/gamepads.ts";
import type { InputRouter } from "../input/router.ts";
import type { Replay } from "../replay/replay.ts";
import type { Job } from "../runner/job.ts";
import type { Records } from "../saves/records.ts";
import type { SavedRuns } from "../saves/saved-runs.ts";
import type { Settings } from "../saves/settings.ts";
import type { PlayerStorage } from "../storage/player-storage.ts";
import type { Notices } from "../ui/notices.ts";
import type { Pages } from "../ui/page.ts";
import type { Run } from "./run.ts";

/** A game's editor, as the shell shows it. Its field is a match like any other, whose input is the draft. */
export interface EditorScreen {
  /** The `edit` in the address, with which a reload opens it again. */
  readonly game?: string;
  createScene(): PresentedMatch;
  /** `covered` says that a page is open over it. */
  render(covered: boolean): VNode;
  /** Called with a test as it is left. */
  onTested?(run: Run): void;
}

/** The ways into and out of a run. */
export interface RunStarter {
  /**
   * Ends the present run, if there is one. A promise shows "Loading" first. With `returnTo` it is a test, which goes
   * back to that editor.
   */
  start(run: Run | Promise<Run>, options?: { readonly returnTo?: EditorScreen }): void;
  /** Puts an earlier moment of the present run in its place, paused. A test stays a test. */
  goBack(load: (job: Job) => Promise<Run>): void;
  continue(id: string): void;
  /** Leaves the run or the editor for the menu, or for this editor. `then` is called once that shows. */
  leave(options?: { readonly to?: EditorScreen; readonly then?: () => void }): void;
}

/** What the shell lends a game. Each part of a game picks the few that it uses. */
export interface GameHost {
  readonly address: AddressQuery;
  readonly settings: Settings;
  readonly storage: PlayerStorage;
  readonly records: Records;
  readonly savedRuns: Pick<SavedRuns, "list">;
  readonly input: InputRouter;
  readonly gamepads: Pick<Gamepads, "rumble" | "inUse">;
  readonly display: Display;
  readonly speaker: Pick<Speaker, "play">;
  readonly notices: Notices;
  readonly pages: Pages;
  readonly runs: RunStarter;
  /** The seed that the address asks for, or a fresh one. */
  readonly newSeed: () => number;
  /** Asks the player for files, and opens them as if they had been dropped. */
  readonly pickFiles: () => void;
  /** Opens the viewer. */
  readonly watch: (replay: Replay) => void;
}
