import type { RoomRules } from "../engine/net/room-rules.ts";
import { defenceRoomRules } from "./defence/online/room-rules.ts";
import { tankRoomRules } from "./tanks/online/room-rules.ts";

/** The games that a server can hold rooms for. A new room has the first. */
export const ROOM_GAMES: readonly [RoomRules, ...RoomRules[]] = [tankRoomRules, defenceRoomRules];
