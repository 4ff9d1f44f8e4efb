import type { Place } from "../../engine/replay/recordable.ts";
import { type Party, peopleOf } from "./play/party.ts";
import { lenderTo } from "./sim/borrowing.ts";
import { isBot } from "./sim/seats.ts";
import type { TankState } from "./sim/state.ts";
import type { WorldName } from "./stages/world-names.ts";
import { t } from "./words/index.ts";

/** Such as "Stage 2 to 4". A player's own stages go by their names. */
export function labelOfPlaces(first: Place, last: Place): string {
  if (first.name !== undefined)
    return [...new Set([first, last].map(({ name }) => labelOfName(name)))].join(" – ");
  return first.number === last.number
    ? t.tanks.stage(first.number)
    : t.tanks.stages(first.number, last.number);
}

/** Such as "2 players" or "With a bot". */
export function labelOfParty(party: Party, hasTeams = false): string {
  const people = peopleOf(party).length;
  if (hasTeams && party.length === 2 && people === 1) return t.seats.againstBot;
  return t.seats.party(people, party.length - people);
}

/** Such as "Player 1" or "Bot". Several bots are told apart by their seats. */
export function labelOfSeat(state: TankState, seat: number): string {
  if (!isBot(state, seat)) return t.common.player(seat);
  return (state.bots?.length ?? 1) > 1 ? `${t.tanks.bot} ${seat + 1}` : t.tanks.bot;
}

/** For screen readers: a phrase for each seat. */
export function livesInWords(state: TankState): string[] {
  const named = state.players.length > 1;
  return state.players.flatMap(({ lives }, seat) => [
    (named ? `${labelOfSeat(state, seat)} ` : "") + t.common.lives(lives),
    ...(lenderTo(state, seat) < 0 || isBot(state, seat) ? [] : [t.seats.canBorrow]),
  ]);
}

/** Such as "Snow world". */
export function labelOfWorld(world: WorldName): string {
  return t.worlds.titled(t.worlds.names[world]);
}

/** Stages from files often have no name but a number. */
export function labelOfName(name = ""): string {
  if (/^\d{1,3}$/.test(name)) return t.tanks.stage(Number(name));
  return name || t.stages.untitled;
}
