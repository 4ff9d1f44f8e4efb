// What a host chooses, and how large a map of their own may be.
import * as v from "valibot";
import { cleanName } from "../../../engine/core/name.ts";
import { MAPS } from "../maps/campaign.ts";
import { readMap } from "../maps/read.ts";
import { OWN_MAP, whole } from "../maps/schema.ts";
import type { DefenceMap } from "../sim/map.ts";
import { DIFFICULTIES, type Difficulty } from "../sim/state.ts";

export interface RoomSettings {
  /** The number of a built-in map, or the host's own. */
  readonly stage: number | DefenceMap;
  readonly difficulty: Difficulty;
  /** Only a built-in map has one. */
  readonly challenge: boolean;
  readonly endless: boolean;
}

/**
 * The slots and the enemies bound the work of a tick, so that no fight is too heavy for the server at normal speed.
 * The groups bound the size of the messages that hold the map.
 */
export const ROOM_LIMITS = { slots: 40, enemiesInWave: 300, groups: 300 };

export interface Excess {
  readonly of: keyof typeof ROOM_LIMITS;
  readonly found: number;
  readonly most: number;
}

/** What a map has too much of for a room. */
export function excessOf({ slots, waves }: DefenceMap): Excess | undefined {
  const enemies = waves.map((groups) => groups.reduce((sum, { count }) => sum + count, 0));
  const counts = [
    ["slots", slots.length],
    ["enemiesInWave", Math.max(...enemies)],
    ["groups", waves.flat().length],
  ] as const;
  return counts
    .map(([of, found]) => ({ of, found, most: ROOM_LIMITS[of] }))
    .find(({ found, most }) => found > most);
}

const OWN = v.pipe(
  v.unknown(),
  v.transform(readMap),
  v.check((map) => !excessOf(map)),
  // Half a character would not arrive as it was sent, and every page's hash would then differ.
  v.transform((map) => ({ ...map, name: cleanName(map.name) || OWN_MAP })),
);
const SETTINGS = v.pipe(
  v.object({
    stage: v.union([whole(1, MAPS.length), OWN]),
    difficulty: v.optional(v.picklist(DIFFICULTIES), "normal"),
    challenge: v.optional(v.boolean(), false),
    endless: v.boolean(),
  }),
  v.check(({ stage, challenge, endless }) => !challenge || (typeof stage === "number" && !endless)),
);

export function readSettings(data: unknown): RoomSettings {
  return v.parse(SETTINGS, data, { abortEarly: true });
}
