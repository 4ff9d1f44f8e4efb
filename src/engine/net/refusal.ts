/** Why someone cannot enter a room, or is in it no longer. */
export const ENDINGS = [
  "full",
  "locked",
  "unknown",
  "ended",
  "idle",
  "otherVersion",
  "removed",
  "openElsewhere",
  "tooFast",
  "tooSlow",
  "tooLarge",
  "badMessage",
  "tooManyTries",
  "tooManyRooms",
  "tooManyPlayers",
  "serverFull",
  "wrongOrigin",
  "serverStopping",
  // The page itself finds these two. A room that fails also says the first.
  "serverGone",
  "noServer",
] as const;
export type Ending = (typeof ENDINGS)[number];

/** Why the room did not do something. Whoever hears it is still in the room. */
export type Denial = "notHost" | "badSettings" | "noFreeSeat" | "tooHeavy" | "tooLong";

export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly ending: Ending;

  constructor(ending: Ending) {
    super(ending);
    this.ending = ending;
  }
}
