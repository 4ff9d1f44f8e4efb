// The messages that make up one press of the host's. Seats have no gaps, so bots fill those on the way.
import type { ClientMessage } from "../../../engine/net/client-messages.ts";
import { MOST_SEATS } from "../../../engine/net/limits.ts";
import type { SeatHolder } from "../../../engine/net/server-messages.ts";

type Seats = readonly SeatHolder[];
/** Each of the four seats' team, where there are teams. */
type Teams = readonly (string | undefined)[];

export function botsUpTo(seats: Seats, seat: number): ClientMessage[] {
  return Array.from({ length: Math.max(seat + 1 - seats.length, 0) }, () => ["addBot", null]);
}

export function swap(seats: Seats, from: number, to: number): ClientMessage[] {
  return [...botsUpTo(seats, to), ["swapSeats", [from, to]]];
}

/** Those behind a bot move up when it goes, and so change teams. A bot of its team in the last seat goes in its place. */
export function removeBot(seats: Seats, teams: Teams, seat: number): ClientMessage[] {
  const last = seats.length - 1;
  const isAlike = seats[last] === "bot" && teams[seat] !== undefined && teams[seat] === teams[last];
  return [["removeBot", isAlike ? last : seat]];
}

/** Puts two people in one team and two bots in the other. It is empty unless there are two, and they are opponents. */
export function teamUp(seats: Seats, teams: Teams): ClientMessage[] {
  const [first, second, third] = seats.flatMap((holder, seat) => (holder === "bot" ? [] : seat));
  if (first === undefined || second === undefined || third !== undefined) return [];
  if (teams[first] === teams[second]) return [];
  const beside = teams.findIndex((team, seat) => seat !== first && team === teams[first]);
  return [...botsUpTo(seats, MOST_SEATS - 1), ["swapSeats", [second, beside]]];
}
