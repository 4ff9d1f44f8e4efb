// All that a room says to a page. Messages arrive in order, and each connection starts with all that it needs.
import type { LogContents } from "../runner/match-log.ts";
import type { ClientPayloads } from "./client-messages.ts";
import type { MatchClock } from "./match-clock.ts";
import type { Denial, Ending } from "./refusal.ts";

/** One machine in the room. Ids count from 1 in the order of arrival. */
export interface MemberView {
  readonly id: number;
  readonly name: string;
  readonly wantsSeats: number;
  readonly isConnected: boolean;
  /** Silent or hidden for a while. Votes do not wait for them. */
  readonly isAway: boolean;
}

/** The id of the member who has a seat. */
export type SeatHolder = number | "bot";

/** What the bot has done in a person's seat. It is no record of theirs. */
export interface StandInWork {
  /** In the present match. */
  readonly score: number;
  /** In the earlier matches of the run. */
  readonly earlierScore: number;
  /** It has driven for more of the present match than a look at a menu takes. */
  readonly isLong: boolean;
}

export interface RoomView {
  readonly members: readonly MemberView[];
  readonly host: number;
  readonly isLocked: boolean;
  /** Those of the present match, or in the lobby of the next. Seats are only ever added or taken away between matches. */
  readonly seats: readonly SeatHolder[];
  /** The people's seats that the bot is driving for now. */
  readonly standIns: readonly number[];
  /** By seat. None in the lobby. */
  readonly standInWork?: readonly StandInWork[];
  /** None in the lobby. */
  readonly clock?: MatchClock;
  /** The speed that play has, or will have after a pause. */
  readonly speed: number;
  /** Members who want to pause, or in a pause to resume. */
  readonly pauseVotes: readonly number[];
  /** Members whose votes made the present pause. */
  readonly pausedBy?: readonly number[];
  /** Members who want to go on from the result. */
  readonly nextVotes: readonly { readonly member: number; readonly choice?: string }[];
  /** The server's time at which it goes on without the others. */
  readonly nextAtMs?: number;
}

/** What the host has chosen to play. Each game has settings of its own. */
export interface GameChoice {
  readonly game: string;
  readonly settings: unknown;
}

export interface ShortChoice extends GameChoice {
  /** The field of the settings that is left out, since it is as in the choice before. */
  readonly keeps?: string | undefined;
}

export interface ServerPayloads {
  welcome: {
    readonly code: string;
    readonly member: number;
    readonly token: string;
    readonly serverMs: number;
  };
  room: RoomView;
  choice: ShortChoice;
  /** The id and the round trip in ms of each member who has measured one. */
  pings: readonly (readonly [number, number])[];
  /** The time that the ping gave, and the server's time when it arrived. */
  pong: readonly [number, number];
  /** A new run, or the present one for a page that has joined, come back or differed. `run` is its first match's id. */
  match: { readonly id: number; readonly run: number; readonly log: LogContents };
  /** The next match of the same run. */
  nextMatch: { readonly id: number; readonly setup: unknown };
  lobby: null;
  /** The code of all seats' inputs, for each tick that has closed. */
  ticks: readonly number[];
  /** An order's code, the member who gave it, and its premise. It follows the last closed tick. */
  order: readonly [number, number, number];
  /** That of the state after the last closed tick. */
  hash: string;
  /** `seat` is one that the member has, and none for someone who watches. */
  call: ClientPayloads["call"] & { readonly member: number };
  /** A member's id, and what they point at. */
  cursor: readonly [number, number | null];
  denied: Denial;
  /** The last message of a connection. */
  ended: Ending;
}

export type ServerMessage = {
  [Type in keyof ServerPayloads]: [Type, ServerPayloads[Type]];
}[keyof ServerPayloads];
