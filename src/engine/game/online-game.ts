// What the shell needs of a game to play it in a room. The server's part is `net/room-rules.ts`.
import type { VNode } from "preact";
import type { GameTypes } from "../core/simulation.ts";
import type { Controller } from "../input/controllers.ts";
import type { RoomClient } from "../net/room-client.ts";
import type { RoomRules } from "../net/room-rules.ts";
import type { SharedMatch } from "../net/shared-match.ts";
import type { RecordableSimulation } from "../replay/recordable.ts";
import type { Run } from "./run.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface SeatLook {
  /** As CSS has it. */
  readonly colour: string;
  /** The name of its team, where there are teams. */
  readonly team?: string;
}

export interface ChoicesProps<Settings> {
  readonly settings: Settings;
  /** Only the host has this. The others see what is chosen. */
  change?(this: void, settings: Settings): void;
}

export interface OnlineGame<T extends GameTypes = GameTypes, Settings = unknown> extends Pick<
  RoomRules<T, Settings>,
  "seatingOf"
> {
  readonly simulation: RecordableSimulation<T>;
  /** For a new room: what the address asks for, and otherwise the menu's choices. */
  firstSettings(stage?: number): Settings;
  /** The lobby's choices of mode, rules and stage. */
  renderChoices(props: ChoicesProps<Settings>): VNode;
  lookOf(settings: Settings, seat: number): SeatLook;
  /** A picture for a seat's card in the lobby. Its `color` is the seat's. */
  renderSeat(settings: Settings, seat: number): VNode;
  /** Called for each `SharedMatch`. The run has that match's log and runner, and fills its `ownSeats.sources`. */
  runOf(place: RoomPlace<T, Settings>): OnlineRun;
}

/** What a run is told of its room. */
export interface RoomPlace<T extends GameTypes = GameTypes, Settings = unknown> {
  readonly match: SharedMatch<T>;
  readonly settings: Settings;
  readonly client: Pick<RoomClient, "view" | "welcome" | "ownSeats" | "cursors" | "send" | "serverMs">;
  nameOf(member: number): string;
  /** Goes on from the result with a choice. Its screens' `actions.next` and `actions.retry` do so without one. */
  voteNext(choice: string): void;
}

/** The shell never calls its `next` or `again`, since the room decides what follows. */
export interface OnlineRun extends Run {
  /** Where a point of the field is in the window, in CSS pixels. Points are in the game's own units. */
  pixelOf(point: Point): Point | undefined;
  pointAt(pixel: Point): Point | undefined;
  /** Where a seat's player is: their tank, or what they point at. */
  placeOf(seat: number): Point | undefined;
  /** With this, the other players' names stay on show, this far from their places. `placeOf` must then read signals. */
  readonly nameDistance?: number;
  /** What drives one of this machine's seats, in a game where two people at it have a seat each. */
  controllersOf?(seat: number): readonly Controller[];
  /** The `details` of a saved run with which this machine can go on alone, with bots in the other seats. */
  detailsForLocalPlay(): object | undefined;
}
