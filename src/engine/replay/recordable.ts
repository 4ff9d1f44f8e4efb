import type { GameTypes, Simulation } from "../core/simulation.ts";
import type { Part } from "./replay.ts";

/** A moment worth a mark on a timeline: the player's doing, or a blow to them. */
export type MarkKind = "kill" | "loss";

/** Where in a game a match is played. It is stored as data, so that it can be told in any language. */
export interface Place {
  /** The game's word for it, such as "stage". */
  readonly kind: string;
  readonly number: number;
  readonly name?: string;
  /** What tells it from other matches at that place, such as `["hard"]`. */
  readonly variant?: string[];
}

/** How a match stands, in a few figures of the game's choosing, such as `{ score: 900 }`. */
export type Standing = Readonly<Record<string, number>>;

/** Turns a value into a whole number below 2³² and back. `decode` must take any such number. */
export interface Codec<Value> {
  encode(value: Value): number;
  decode(code: number): Value;
}

/** In a room, two people can give orders at once. Each order is then carried out as it was meant, or not at all. */
export interface OrderChecks<T extends GameTypes> {
  /** What someone who sees this state takes for granted in giving the order, as a whole number below 2³². */
  premiseOf(state: T["state"], order: T["order"]): number;
  /** Why it cannot be carried out on that premise. Only its giver gets this event, and the order is not logged. */
  refusalOf(state: T["state"], order: T["order"], premise: number): T["event"] | undefined;
}

/**
 * A simulation, with what it takes to record it, check it and list it. It needs no browser.
 * Codes and facts are stored, so their meaning never changes.
 */
export interface RecordableSimulation<T extends GameTypes = GameTypes> extends Simulation<T> {
  /** As in the address and in files. */
  readonly name: string;
  /** Throws unless `data` is a setup that is safe to play. */
  readSetup(data: unknown): T["setup"];
  /** The earliest format whose releases can play it. Without this, that is the first. */
  replayVersionOf?(part: Part): number;
  /** The most seats that a match has. */
  readonly seats: number;
  /** One code holds one tick of all seats. */
  readonly inputs: Codec<readonly T["input"][]>;
  /** For a game that has `obey`. */
  readonly orders?: Codec<T["order"]>;
  readonly orderChecks?: OrderChecks<T>;
  /** What checksums cover: only things that can be seen, so that new internal state spoils no replay. */
  facts(state: T["state"]): unknown;
  /** A plain JSON copy of what can be seen, for other people's programs. */
  snapshot(state: T["state"]): unknown;
  /** Roughly the microseconds that a tick of this state may take, for a game in which that can be many. */
  effortOf?(state: T["state"]): number;
  markOf(event: T["event"]): MarkKind | undefined;
  placeOf(state: T["state"]): Place;
  standingOf(state: T["state"]): Standing;
}
