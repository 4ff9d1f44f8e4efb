// How the people of a room are named and coloured during a match.
import type { SeatLook } from "../../../engine/game/online-game.ts";
import type { RoomVisit } from "../room-visit.ts";
import { words } from "./words/index.ts";

const NO_SEAT: SeatLook = { colour: "var(--dim)" };

export function lookOf({ chosen }: RoomVisit, seat: number | undefined): SeatLook {
  const { game, settings } = chosen.value ?? {};
  return game && seat !== undefined ? game.lookOf(settings, seat) : NO_SEAT;
}

export function hasBots({ chosen }: RoomVisit): boolean {
  return chosen.value?.game.seatingOf(chosen.value.settings).hasBots ?? false;
}

/** Two people at one machine are told apart by a number. */
export function nameOfSeat(visit: RoomVisit, seat: number): string {
  const { view, ownSeats } = visit.client;
  const seats = view.value?.seats ?? [];
  const holder = seats[seat] ?? "bot";
  if (holder === "bot") return words.roster.bot;
  const place = seats.slice(0, seat + 1).filter((other) => other === holder).length;
  if (ownSeats.value.includes(seat))
    return ownSeats.value.length > 1 ? words.roster.youAs(place) : words.roster.you;
  return place > 1 ? `${visit.nameOf(holder)} (${place})` : visit.nameOf(holder);
}

/** For a name inside a sentence: one that reads from the right must not turn the sentence round. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
