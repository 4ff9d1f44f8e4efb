import { LIMITS } from "../maps/schema.ts";
import { defenceSetup } from "../setup.ts";
import type { DefenceMap, Group } from "../sim/map.ts";
import { RULES } from "../sim/rules.ts";
import { traitsOf } from "../sim/special-enemies/table.ts";
import type { DefenceSetup } from "../sim/state.ts";

/** What a group pays if every enemy is destroyed, and all that they split into. */
export function payFor(map: DefenceMap, { kind, count }: Pick<Group, "kind" | "count">): number {
  const first = traitsOf(RULES, kind);
  const { reward, splitsInto } = first.phases?.at(-1) ?? first;
  return count * ((map.bounty ?? reward) + (splitsInto ? payFor(map, splitsInto) : 0));
}

/** The money at the start, and what the waves before this one pay. Waves count from 1. */
export function moneyBefore(map: DefenceMap, wave: number): number {
  return map.waves
    .slice(0, wave - 1)
    .flat()
    .reduce((sum, group) => sum + payFor(map, group), map.money);
}

/** For a map with no fault. A test from a later wave waits for the player, who has all their towers to build. */
export function testSetup(map: DefenceMap, firstWave: number, seed: number): DefenceSetup {
  if (firstWave === 1) return defenceSetup({ stage: map, seed });
  const money = Math.min(moneyBefore(map, firstWave), LIMITS.money);
  return { ...defenceSetup({ stage: { ...map, money, start: undefined }, seed }), firstWave };
}
