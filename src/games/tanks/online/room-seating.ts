import type { RoomPlace } from "../../../engine/game/online-game.ts";
import { Drivers } from "../play/drivers.ts";
import type { ModeNeeds } from "../play/mode.ts";
import type { Party } from "../play/party.ts";
import type { Seating } from "../play/seating.ts";
import { chosenParty } from "../settings.ts";
import { isBot } from "../sim/seats.ts";
import type { TankTypes } from "../sim/simulation.ts";
import { words } from "./words/index.ts";
import "./seat-names.css";

type Needs = Pick<ModeNeeds, "input" | "gamepads" | "settings">;

/** One match of a room. This machine reads only its own seats, and the server drives the bots. */
export function roomSeating(needs: Needs, place: RoomPlace<TankTypes>): Seating {
  const { match, client } = place;
  const { log, runner } = match;
  const ownSeats = client.ownSeats.peek();
  const drivers = new Drivers(needs, partyHere(needs, ownSeats, log.state.players.length));
  if (ownSeats.length > 0) drivers.follow(runner);
  match.ownSeats.sources = ownSeats.map((seat) => drivers.sourceOf(seat));
  return {
    log,
    runner,
    drivers,
    ownSeats,
    playing: log.state.players.map((_, seat) => (isBot(log.state, seat) ? "bot" : "person")),
    nameOf: namesIn(place),
    standInWorkIn: (seat) => client.view.peek()?.standInWork?.[seat],
  };
}

/** People who have chosen their controllers on the menu keep them. */
function partyHere({ settings }: Needs, ownSeats: readonly number[], seats: number): Party {
  const chosen = chosenParty(settings).filter((seat) => seat !== "bot");
  const people: Party = chosen.length === ownSeats.length ? chosen : ownSeats.map(() => "person");
  return Array.from({ length: seats }, (_, seat) => people[ownSeats.indexOf(seat)] ?? "bot");
}

/** Whoever leaves in the middle of a match keeps their name on its result. */
function namesIn(place: RoomPlace<TankTypes>): (seat: number) => string | undefined {
  const { view } = place.client;
  const holders = view.peek()?.seats ?? [];
  const firstNames = holders.map((holder) => (holder === "bot" ? undefined : place.nameOf(holder)));
  return (seat) => {
    const member = view.value?.members.find(({ id }) => id === holders[seat]);
    const name = member ? place.nameOf(member.id) : firstNames[seat];
    const isSecond = holders.indexOf(holders[seat] ?? "bot") < seat;
    return name && isSecond ? words.second(name) : name;
  };
}
