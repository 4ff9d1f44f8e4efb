import * as v from "valibot";
import { TICKS_PER_SECOND } from "../core/simulation.ts";
import { ReplayError } from "./faults.ts";
import { FIRST_VERSION, lengthOf, type Replay, REPLAY_VERSION, ticksOf } from "./replay.ts";

export const MOST_HOURS = 8;
export const MOST_PARTS = 1000;
export const MOST_ORDERS = 20_000;

// A file can hold millions, so they are neither copied nor put through a schema one by one.
const numbers = v.custom<number[]>(
  (list) => Array.isArray(list) && list.every((item) => typeof item === "number" && item === item >>> 0),
);

const PART = v.pipe(
  v.object({ setup: v.unknown(), codes: numbers, holds: numbers, checksums: v.array(v.string()) }),
  v.check(({ codes, holds }) => codes.length === holds.length),
);

const REPLAY = v.object({
  version: v.optional(v.picklist([3, REPLAY_VERSION])),
  game: v.pipe(v.string(), v.maxLength(40)),
  parts: v.pipe(
    v.array(PART),
    v.nonEmpty(),
    v.check((parts) => parts.length === 1 || parts.every((part) => ticksOf(part) > 0)),
  ),
  cameraSwitches: v.pipe(
    numbers,
    v.everyItem((at, index, all) => at > (all[index - 1] ?? -1)),
  ),
  practice: v.boolean(),
});

export function requireKnownVersion(version: number): void {
  if (version > REPLAY_VERSION) {
    throw new ReplayError({ kind: "newer", version });
  }
  if (version < FIRST_VERSION) throw new ReplayError({ kind: "damaged", field: "version" });
}

/** Checks the shape of a replay from a file, a link or storage. Its game checks its setups later. */
export function readReplay(data: unknown): Replay {
  const result = v.safeParse(REPLAY, data, { abortEarly: true });
  if (!result.success) {
    throw new ReplayError({ kind: "damaged", field: v.getDotPath(result.issues[0]) ?? "JSON" });
  }
  return result.output;
}

/** For files and links. A run that the game itself has stored opens however long it is. */
export function requireWithinLimits(replay: Replay): void {
  if (replay.parts.length > MOST_PARTS) {
    throw new ReplayError({ kind: "tooManyStages", most: MOST_PARTS });
  }
  if (
    replay.parts.some(({ holds }) => holds.reduce((sum, hold) => sum + Number(hold === 0), 0) > MOST_ORDERS)
  ) {
    throw new ReplayError({ kind: "tooManyOrders", most: MOST_ORDERS });
  }
  if (lengthOf(replay) > MOST_HOURS * 3600 * TICKS_PER_SECOND) {
    throw new ReplayError({ kind: "tooManyHours", most: MOST_HOURS });
  }
}
