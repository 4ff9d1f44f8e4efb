// The four places of the join screen. Unlike a party they may have gaps, since in versus a place decides the team.
import { type Controller, isPad } from "../../../engine/input/controllers.ts";
import { type Party, resized, type Seat } from "../play/party.ts";
import { MOST_SEATS } from "../sim/seats.ts";

export type Seats = readonly (Seat | undefined)[];

/** Whoever opens the screen has the first seat that waits for a person. */
export function seatsOf(party: Party, opener: Controller): Seats {
  const seats = Array.from({ length: MOST_SEATS }, (_, at) => party[at]);
  // One person has every controller, so what they chose last time says nothing.
  const people = party.filter((seat) => seat !== "bot");
  const own = people.length === 1 ? party.findIndex((seat) => seat !== "bot") : party.indexOf("person");
  return own < 0 || party.includes(opener) ? seats : seats.with(own, opener);
}

/** It takes the seat of a pad that is away if it is a pad, or else one that waits for a person, a free one, or a bot's. */
export function withJoined(seats: Seats, controller: Controller, padsInUse: readonly Controller[]): Seats {
  const away = seats.findIndex((seat) => isPad(controller) && isPad(seat) && !padsInUse.includes(seat));
  const at = [away, seats.indexOf("person"), seats.indexOf(undefined), seats.indexOf("bot")].find(
    (each) => each >= 0,
  );
  return at === undefined || seats.includes(controller) ? seats : seats.with(at, controller);
}

/** A controller that has a seat already moves. */
export function withSeated(seats: Seats, at: number, seat: Seat | undefined): Seats {
  return seats.map((each, place) =>
    place === at ? seat : each === seat && seat !== "bot" ? undefined : each,
  );
}

/** With teams, bots fill the gaps so that nobody changes sides. Otherwise the players close up. */
export function partyIn(seats: Seats, hasTeams: boolean): Party {
  const taken = seats.filter((seat) => seat !== undefined);
  if (taken.length === 0) return ["person"];
  if (!hasTeams) return taken;
  const filled = seats.map((seat) => seat ?? "bot");
  return resized(filled, seats.findLastIndex((seat) => seat !== undefined) + 1);
}
