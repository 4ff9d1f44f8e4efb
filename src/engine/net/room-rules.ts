import type { GameTypes } from "../core/simulation.ts";
import type { RecordableSimulation } from "../replay/recordable.ts";
import type { LiveSource } from "../runner/sources.ts";

/** Who has a seat. A person for whom the bot stands in is still a person. */
export type SeatKind = "person" | "bot";

export interface MatchRequest<Settings> {
  readonly settings: Settings;
  /** As many as `seatingOf` allows. */
  readonly seats: readonly SeatKind[];
  readonly seed: number;
}

export interface FinishedMatch<T extends GameTypes> {
  readonly setup: T["setup"];
  readonly state: T["state"];
  /** What most players chose on its result. It is unchecked, and may be missing. */
  readonly choice: string | undefined;
  /** The seats that a person has now who did not have them in it. */
  readonly newcomers: readonly number[];
}

export interface Seating {
  /** Bots fill the seats up to this many. */
  readonly least: number;
  readonly hasBots: boolean;
  /** Whether a machine can have only one seat, since a second would add nothing. */
  readonly oneSeatEach?: boolean;
}

/** What a room needs to know of a game. It needs no browser. */
export interface RoomRules<T extends GameTypes = GameTypes, Settings = unknown> {
  readonly simulation: RecordableSimulation<T>;
  readonly defaultSettings: Settings;
  /** Throws unless `data` is safe for a server to play. What it returns is plain data, and is sent to every page. */
  readSettings(data: unknown): Settings;
  seatingOf(settings: Settings): Seating;
  /** In a game with teams. Most calls reach only the caller's own. */
  teamOf?(settings: Settings, seat: number): number | undefined;
  firstSetup(request: MatchRequest<Settings>): T["setup"];
  /** The next stage or round, or else a retry or a rematch, which starts a new run. */
  setupAfter(
    request: MatchRequest<Settings>,
    finished: FinishedMatch<T>,
  ): { readonly setup: T["setup"]; readonly isNewRun: boolean };
  /** How long players get to read the curtain. `last` is the end of the room's match before. */
  curtainMs(state: T["state"], last?: T["state"]): number;
  /** For a result that asks more than most: how long the first to vote waits for the others. */
  voteMs?(settings: Settings, end: T["state"]): number | undefined;
  /** For a game whose seats steer. It may be made in the middle of a match. */
  createBot?(settings: Settings, setup: T["setup"], seat: number): LiveSource<T>;
  /** For a game with bots and scores, so that what the bot scores for a person can be told apart. */
  scoreOf?(state: T["state"], seat: number): number;
  /** The speeds that players may choose besides 1. */
  readonly speeds?: readonly number[];
}
