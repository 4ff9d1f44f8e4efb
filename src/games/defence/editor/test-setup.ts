import { LIMITS } from "../maps/schema.ts";
import { defenceSetup } from "../setup.ts";
import type { DefenceMap, Group } from "../sim/map.ts";
import { type EnemyKind, RULES } from "../sim/rules.ts";
import { traitsOf } from "../sim/special-enemies/table.ts";
import type { DefenceSetup } from "../sim/state.ts";

/** The money at the start, and what the waves before this one pay if every enemy is destroyed. Waves count from 1. */
export function moneyBefore(map: DefenceMap, wave: number): number {
  const payFor = ({ kind, count }: Pick<Group, "kind" | "count">): number => count * rewardOf(kind);
  const rewardOf = (kind: EnemyKind): number => {
    const first = traitsOf(RULES, kind);
    const { reward, splitsInto } = first.phases?.at(-1) ?? first;
    return (map.bounty ?? reward) + (splitsInto ? payFor(splitsInto) : 0);
  };
  return map.waves
    .slice(0, wave - 1)
    .flat()
    .reduce((sum, group) => sum + payFor(group), map.money);
}

/** For a map with no fault. A test from a later wave waits for the player, who has all their towers to build. */
export function testSetup(map: DefenceMap, firstWave: number, seed: number): DefenceSetup {
  if (firstWave === 1) return defenceSetup({ stage: map, seed });
  const money = Math.min(moneyBefore(map, firstWave), LIMITS.money);
  return { ...defenceSetup({ stage: { ...map, money, start: undefined }, seed }), firstWave };
}
