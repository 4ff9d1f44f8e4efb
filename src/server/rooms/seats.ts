// Who sits where. Seats have no gaps, since a seat's number decides its colour, its entry and its team.
import { MOST_SEATS } from "../../engine/net/limits.ts";
import type { SeatHolder } from "../../engine/net/server-messages.ts";

export type Seats = readonly SeatHolder[];

export interface Claim {
  readonly id: number;
  readonly wantsSeats: number;
  /** Their connection has been lost for a while. */
  readonly isGone: boolean;
}

/** For the lobby: whoever has gone or wants fewer seats gives them up, and the rest move together. */
export function seatsInLobby(seats: Seats, claims: readonly Claim[], hasBots: boolean): Seats {
  const present = claims.filter(({ isGone }) => !isGone);
  const kept = seats.filter((holder, seat) => (holder === "bot" ? hasBots : isWanted(seats, seat, present)));
  return withNewcomers(kept, present);
}

/** For the next stage: seats keep their numbers, since scores and lives go by them. */
export function seatsForNextMatch(seats: Seats, claims: readonly Claim[]): Seats {
  return withNewcomers(
    seats.map((holder, seat) => (isWanted(seats, seat, claims) ? holder : "bot")),
    claims,
  );
}

export function withBotsUpTo(seats: Seats, least: number): Seats {
  return Array.from({ length: Math.max(seats.length, least) }, (_, seat) => seats[seat] ?? "bot");
}

export function swapped(seats: Seats, first: number, second: number): Seats {
  const [one, other] = [seats[first], seats[second]];
  return one === undefined || other === undefined ? seats : seats.with(first, other).with(second, one);
}

function isWanted(seats: Seats, seat: number, claims: readonly Claim[]): boolean {
  const earlier = seats.slice(0, seat).filter((holder) => holder === seats[seat]).length;
  return claims.some(({ id, wantsSeats }) => id === seats[seat] && wantsSeats > earlier);
}

/** A newcomer gets a new seat, or else a bot's, or else that of someone who has gone. */
function withNewcomers(seats: Seats, claims: readonly Claim[]): Seats {
  const taken = [...seats];
  for (const { id, wantsSeats } of claims.filter(({ isGone }) => !isGone)) {
    for (let has = taken.filter((holder) => holder === id).length; has < wantsSeats; has++) {
      const free = [
        taken.length < MOST_SEATS ? taken.length : -1,
        taken.lastIndexOf("bot"),
        taken.findLastIndex((holder) => claims.some((claim) => claim.id === holder && claim.isGone)),
      ].find((seat) => seat >= 0);
      if (free !== undefined) taken[free] = id;
    }
  }
  return taken;
}
