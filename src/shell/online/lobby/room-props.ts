import type { RoomView } from "../../../engine/net/server-messages.ts";
import type { RoomVisit } from "../room-visit.ts";

/** What each part of the lobby gets, once the room has said who is in it. */
export interface RoomProps {
  readonly visit: RoomVisit;
  readonly view: RoomView;
}

export type Chosen = NonNullable<RoomVisit["chosen"]["value"]>;
