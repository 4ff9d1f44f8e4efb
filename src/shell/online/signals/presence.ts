// Who is there, as read from the room's view.
import { MOST_SEATS } from "../../../engine/net/limits.ts";
import type { MemberView, RoomView } from "../../../engine/net/server-messages.ts";

/** `driven` says that the bot drives for them. */
export type Presence = "present" | "offline" | "away" | "driven";

/** Whether someone who watches plays in the next match, or else why not. */
export type Prospect = "next" | "full" | "byChoice";

export function seatsOf(view: RoomView, member: number): number[] {
  return view.seats.flatMap((holder, seat) => (holder === member ? seat : []));
}

export function presenceOf(view: RoomView, { id, isConnected, isAway }: MemberView): Presence {
  if (view.standIns.some((seat) => view.seats[seat] === id)) return "driven";
  if (!isConnected) return "offline";
  return isAway ? "away" : "present";
}

export function spectatorCountOf(view: RoomView): number {
  return view.members.filter(({ id, isConnected }) => isConnected && !view.seats.includes(id)).length;
}

/** None for someone who has a seat. Free seats go out in the order of arrival. */
export function prospectOf(view: RoomView, member: number): Prospect | undefined {
  const own = view.members.find(({ id }) => id === member);
  if (!own || view.seats.includes(member)) return undefined;
  if (own.wantsSeats === 0) return "byChoice";
  const claimed = view.members.map(({ id, wantsSeats, isConnected }) =>
    isConnected && id < member ? wantsSeats : Math.min(wantsSeats, seatsOf(view, id).length),
  );
  return claimed.reduce((sum, count) => sum + count, 0) < MOST_SEATS ? "next" : "full";
}
