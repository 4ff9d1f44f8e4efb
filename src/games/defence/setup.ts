import { describeValue } from "../../engine/core/describe-value.ts";
import { requireOneOf } from "../../engine/core/require-one-of.ts";
import { MAPS } from "./maps/campaign.ts";
import { readMap } from "./maps/read.ts";
import type { DefenceMap } from "./sim/map.ts";
import { RULES } from "./sim/rules.ts";
import type { DefenceSetup } from "./sim/state.ts";

export interface DefenceOptions {
  /** Any whole number. Only endless play depends on it. */
  readonly seed: number;
  /** A parsed map, or the number of a built-in one, from 1. */
  readonly stage: DefenceMap | number;
  readonly endless?: boolean;
}

/** Whether a built-in map follows this one. */
export function hasNextMap({ mapNumber }: DefenceSetup): boolean {
  return mapNumber > 0 && mapNumber < MAPS.length;
}

export function nextMapSetup({ mapNumber }: DefenceSetup, seed: number): DefenceSetup {
  return defenceSetup({ stage: mapNumber + 1, seed });
}

/** Spells out the options as a setup. They may come from untyped code, so each is checked. */
export function defenceSetup({ seed, stage, endless = false }: DefenceOptions): DefenceSetup {
  if (!Number.isSafeInteger(seed))
    throw new RangeError(`seed must be a whole number, not ${describeValue(seed)}.`);
  requireOneOf("endless", endless, [true, false]);
  const builtIn = typeof stage === "number";
  const map = builtIn ? MAPS[stage - 1] : readMap(stage);
  if (!map)
    throw new RangeError(
      `There is no map ${describeValue(stage)}; the built-in ones are 1 to ${MAPS.length}.`,
    );
  return { rules: RULES, map, mapNumber: builtIn ? stage : 0, endless, seed };
}
