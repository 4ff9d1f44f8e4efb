// The contract between the shell and a game. All that is optional has a plain default in the shell.
import type { VNode } from "preact";
import type { Outcome } from "../core/simulation.ts";
import type { Presentation, PresentedMatch } from "../display/presentation.ts";
import type { ControlGroup } from "../input/actions.ts";
import type { RecordableSimulation, Place, Standing } from "../replay/recordable.ts";
import type { MatchLog } from "../runner/match-log.ts";
import type { RunStorage, SavedRun } from "../saves/saved-runs.ts";
import type { FileKind, LinkKind } from "./file-kind.ts";
import type { GameHost } from "./host.ts";
import type { OnlineGame } from "./online-game.ts";
import type { Run } from "./run.ts";

/** An entry in the list of games. It is called once, as the page starts. */
export type CreateGame = (host: GameHost) => Game;

/** What the shell knows of a game before it has loaded. */
export interface Game {
  /** As in the address, and in its simulation. */
  readonly name: string;
  title(): string;
  load(): Promise<LoadedGame>;
  /** Such as "Stage 2 to 4" and "Score 900", for Continue and the list of replays. */
  describePlaces(first: Place, last: Place): string;
  describeStanding(standing: Standing): string;

  /** For a match that "Won" or "Lost" does not describe, such as one between two teams. */
  describeOutcome?(outcome: Outcome, standing: Standing): string | undefined;
  /** Its title within a sentence, where that differs. */
  titleInSentence?(): string;
  /** The highest `stage` in the address. */
  readonly stageCount?: number;
  /** Names in the address that start it, as `game` does. */
  readonly startedBy?: readonly string[];
  readonly controls?: readonly ControlGroup[];
  readonly savedRuns?: SavedRunRules;
  readonly files?: readonly FileKind[];
  readonly links?: readonly LinkKind[];
  /** What its menu entry does. Without this, it starts a run. */
  open?(): void;
  /** What `edit` in the address does. */
  openEditor?(): void;
  /** `others` open the other games' help. `run` is the one that it is opened from. */
  openHelp?(others: readonly MenuLink[], run?: Run): void;
  /** The first game that has this fills the menu's front, and needs no entry. */
  readonly front?: MenuFront;
}

export interface SavedRunRules extends RunStorage {
  /** What tells it from others at the same place, such as "Arcade" and "2 players". */
  describe?(saved: SavedRun): string[];
  /** One that Continue does not offer is still listed among the saved games. */
  isOffered?(saved: SavedRun): boolean;
}

export interface LoadedGame {
  readonly simulation: RecordableSimulation;
  readonly presentation: Presentation;
  /** Loads whatever else its simulation needs for a replay of these setups, which are not yet checked. */
  loadFor?(setups: readonly unknown[]): Promise<void>;
  /** `stage` is the one that the address asks for, if any. */
  newRun(stage?: number): Run | Promise<Run>;
  /** Plays on from the end of a log: the player's own `saved` run, or a replay that they have taken over. */
  resumeRun(log: MatchLog, saved?: SavedRun): Run | Promise<Run>;
  /** For a game that can be played in a room. It brings all that any of its matches needs. */
  loadOnline?(): Promise<OnlineGame>;
  /** For a replay's setup that anyone can play from its start, and for a record: the viewer's button for that. */
  invitationOf?(setup: unknown): MenuLink | undefined;
}

export interface MenuLink {
  readonly label: string;
  /** A few words under the label. */
  readonly note?: string;
  readonly open: () => void;
}

export interface MenuFront {
  /** Start and its choices. `stage` is the one that the address asks for. Continue, if there is one, comes first. */
  readonly Choices: (props: { readonly stage?: number; readonly continueButton?: VNode }) => VNode;
  links(): readonly MenuLink[];
  /** What plays behind the menu. */
  createDemo(): PresentedMatch;
}
