// A tower's figures, whatever its level and place.
import { FEATURE_RULES } from "./features/table.ts";
import { type DamageKind, type Gun, type Rules, TOWER_DAMAGE, type Weapon } from "./rules.ts";
import { JOBS, SPECIALISTS } from "./specialists/table.ts";
import type { Tower } from "./state.ts";

/** A tower, a shot of one, or a tower that could be built. */
export type Armed = Pick<Tower, "kind" | "level" | "specialist" | "onHill" | "cooled">;

export function gunOf({ towers }: Rules, { kind, level, specialist }: Armed): Gun {
  if (specialist) return SPECIALISTS[specialist];
  const { levels } = towers[kind];
  return levels[level - 1] ?? levels[2];
}

export function weaponOf({ towers }: Rules, { kind, specialist }: Armed): Weapon {
  return specialist ? SPECIALISTS[specialist] : towers[kind];
}

export function damageKindOf({ kind, specialist }: Armed): DamageKind {
  return specialist ? SPECIALISTS[specialist].deals : TOWER_DAMAGE[kind];
}

/** In map units. */
export function rangeOf(rules: Rules, tower: Armed): number {
  const { range } = gunOf(rules, tower);
  return tower.onHill ? Math.floor((range * FEATURE_RULES.hill.rangePercent) / 100) : range;
}

export function reloadOf(rules: Rules, tower: Armed): number {
  const { reloadTicks } = gunOf(rules, tower);
  return tower.cooled ? Math.ceil((reloadTicks * JOBS.cooler.reloadPercent) / 100) : reloadTicks;
}
