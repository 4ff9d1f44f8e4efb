// What a player has earned on each map.
import { hashOf } from "../../../engine/core/hash.ts";
import type { Records } from "../../../engine/saves/records.ts";
import type { DefenceMap } from "../sim/map.ts";
import { type DefenceSetup, type DefenceState, DIFFICULTIES, type Difficulty } from "../sim/state.ts";
import { starsOf } from "../sim/step.ts";
import { variantOf } from "./variant.ts";

/**
 * A setup's key in the tables `stars` and `bestWaves`, such as "3 hard challenge". A built-in map on Normal has its
 * bare number, as released. A start from a later wave has no records.
 */
export function recordKeyOf(setup: DefenceSetup): string | undefined {
  if (setup.firstWave !== undefined) return undefined;
  return keyOf(setup.mapNumber || `own-${playHashOf(setup.map)}`, variantOf(setup));
}

export function earnRecords(records: Records, state: DefenceState): void {
  const key = recordKeyOf(state.setup);
  if (key === undefined) return;
  if (state.setup.endless) records.earn({ bestWaves: { [key]: state.wavesHeld } });
  if (state.outcome === "won") records.earn({ stars: { [key]: starsOf(state) } });
}

export function bestOf(records: Records, table: "stars" | "bestWaves", setup: DefenceSetup): number {
  const key = recordKeyOf(setup);
  return key === undefined ? 0 : (records.best(table, key) ?? 0);
}

/** Of a built-in map. */
export function starsOn(records: Records, number: number, difficulty: Difficulty, challenge = false): number {
  return records.best("stars", keyOf(number, variantOf({ difficulty, challenge }))) ?? 0;
}

/** On any difficulty. In a room, its challenge can be won first. */
export function hasWon(records: Records, number: number): boolean {
  return DIFFICULTIES.some(
    (each) => starsOn(records, number, each) + starsOn(records, number, each, true) > 0,
  );
}

function keyOf(map: number | string, variant: readonly string[]): string {
  return [map, ...variant].join(" ");
}

/** A new name or new scenery keeps a map's records. Keys are stored, so this order never changes. */
function playHashOf(map: DefenceMap): string {
  const {
    money,
    lives,
    bounty = null,
    growth,
    start = null,
    routes,
    slots,
    features = [],
    night = false,
  } = map;
  return hashOf([
    [money, lives, bounty, growth, start, map.break, night],
    routes,
    slots,
    map.waves.map((groups) => groups.map(({ kind, count, at, gap, route }) => [kind, count, at, gap, route])),
    features.map(({ kind, at }) => [kind, at]),
  ]);
}
