// Who plays. These functions need no browser.
import * as v from "valibot";
import { CONTROLLERS } from "../../../engine/input/controllers.ts";
import { botFieldsOf, MOST_SEATS } from "../sim/seats.ts";
import type { TankSetup } from "../sim/state.ts";

/** A seat has a bot, a person with the controller that they chose, or a person with whatever is left. */
const SEAT = v.picklist(["bot", "person", ...CONTROLLERS]);
export type Seat = v.InferOutput<typeof SEAT>;

/** One to four seats. */
export type Party = readonly Seat[];
export const PARTY: v.GenericSchema<unknown, Party> = v.pipe(
  v.array(SEAT),
  v.nonEmpty(),
  v.maxLength(MOST_SEATS),
  v.check((seats) =>
    seats.every((seat, at) => seat === "bot" || seat === "person" || seats.indexOf(seat) === at),
  ),
);

/** The people come first. */
export function partyOf(people: number, bots = 0): Party {
  return [...Array<Seat>(people).fill("person"), ...Array<Seat>(bots).fill("bot")];
}

/** As `tankSetup` takes it. */
export function seatCountOf(party: Party): 1 | 2 | 3 | 4 {
  return party.length as 1 | 2 | 3 | 4;
}

/** The numbers of the seats that people have. */
export function peopleOf(party: Party): number[] {
  return party.flatMap((seat, at) => (seat === "bot" ? [] : at));
}

export function botsOf(party: Party): number[] {
  return party.flatMap((seat, at) => (seat === "bot" ? at : []));
}

export function hasBots(party: Party): boolean {
  return party.includes("bot");
}

/** Parties of the same numbers of people and of bots share their records. */
export function partyKey(party: Party): string {
  return hasBots(party) ? `${peopleOf(party).length}+${botsOf(party).length}` : `${party.length}`;
}

/** Cut or filled with bots to this many seats. */
export function resized(party: Party, seats: number): Party {
  return Array.from({ length: seats }, (_, at) => party[at] ?? "bot");
}

/** Notes which seats have bots, so that the panel names them in replays and clips too. */
export function seated(setup: TankSetup, party: Party): TankSetup {
  const fields: { -readonly [Key in keyof TankSetup]: TankSetup[Key] } = { ...setup };
  delete fields.withBot;
  delete fields.bots;
  return { ...fields, ...botFieldsOf(botsOf(party), setup.players.length) };
}
