// Who votes in a room, and how many it takes. The server decides by this, and the pages show the count.
import type { RoomView } from "./server-messages.ts";

/** The ids of the players who are there. Where there are none, those who watch decide. */
export function votersOf({ members, seats }: Pick<RoomView, "members" | "seats">): number[] {
  const present = members.flatMap(({ id, isConnected, isAway }) => (isConnected && !isAway ? id : []));
  const players = present.filter((id) => seats.includes(id));
  return players.length > 0 ? players : present;
}

/** Most must want a pause. Half can end it, so that one of two cannot hold up the other. */
export function votesToTogglePause(voters: number, isPaused: boolean): number {
  return Math.max(1, isPaused ? Math.ceil(voters / 2) : Math.floor(voters / 2) + 1);
}
