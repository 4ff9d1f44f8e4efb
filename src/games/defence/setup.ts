import { describeValue } from "../../engine/core/describe-value.ts";
import { requireOneOf } from "../../engine/core/require-one-of.ts";
import { MAPS } from "./maps/campaign.ts";
import { CAMPAIGN_TABLE } from "./maps/campaign-table.ts";
import { mapAt } from "./maps/difficulty.ts";
import { readMap } from "./maps/read.ts";
import type { DefenceMap } from "./sim/map.ts";
import { RULES } from "./sim/rules.ts";
import { type DefenceSetup, DIFFICULTIES, type Difficulty } from "./sim/state.ts";

export interface DefenceOptions {
  /** Any whole number. Only endless play depends on it. */
  readonly seed: number;
  /** A parsed map, or the number of a built-in one, from 1. */
  readonly stage: DefenceMap | number;
  readonly difficulty?: Difficulty;
  readonly endless?: boolean;
  /** Plays a built-in map's challenge. */
  readonly challenge?: boolean;
}

/** Whether a built-in map follows this one. */
export function hasNextMap({ mapNumber }: DefenceSetup): boolean {
  return mapNumber > 0 && mapNumber < MAPS.length;
}

export function nextMapSetup(
  { mapNumber, difficulty }: DefenceSetup,
  seed: number,
  challenge = false,
): DefenceSetup {
  return defenceSetup({ stage: mapNumber + 1, difficulty, challenge, seed });
}

/** Spells out the options as a setup. They may come from untyped code, so each is checked. */
export function defenceSetup(options: DefenceOptions): DefenceSetup {
  const { seed, stage, difficulty = "normal", endless = false, challenge = false } = options;
  if (!Number.isSafeInteger(seed))
    throw new RangeError(`seed must be a whole number, not ${describeValue(seed)}.`);
  requireOneOf("difficulty", difficulty, DIFFICULTIES);
  requireOneOf("endless", endless, [true, false]);
  requireOneOf("challenge", challenge, [true, false]);
  const builtIn = typeof stage === "number";
  const map = builtIn ? MAPS[stage - 1] : readMap(stage);
  if (!map)
    throw new RangeError(
      `There is no map ${describeValue(stage)}; the built-in ones are 1 to ${MAPS.length}.`,
    );
  const row = builtIn ? CAMPAIGN_TABLE[stage - 1] : undefined;
  const setup: DefenceSetup = {
    rules: RULES,
    map: row?.isFixed ? map : mapAt(map, difficulty, row?.hardGrowth),
    mapNumber: builtIn ? stage : 0,
    endless,
    seed,
    ...(difficulty !== "normal" && { difficulty }),
  };
  if (!challenge) return setup;
  if (!row) throw new RangeError("Only a built-in map has a challenge.");
  return row.challenge === "oneLife"
    ? { ...setup, challenge, map: { ...setup.map, lives: 1 } }
    : { ...setup, challenge, towers: row.challenge };
}
