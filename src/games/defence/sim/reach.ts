import type { Weapon } from "./rules.ts";
import { isWithin, type Spot } from "./spot.ts";
import type { Enemy } from "./state.ts";

/** Whether a gun can hit an enemy, and it is within `reach` of a spot, in the simulation's units. */
export function canReach(hits: Weapon["hits"], from: Spot, reach: number, enemy: Enemy): boolean {
  return isWithin(from, reach, enemy) && hits !== (enemy.flies ? "ground" : "air");
}

/** A gun aims only at what it sees. A splash needs no aim. */
export function canAimAt(hits: Weapon["hits"], from: Spot, range: number, enemy: Enemy): boolean {
  const sight = enemy.status?.sight ?? range;
  return sight > 0 && canReach(hits, from, sight < range ? sight : range, enemy);
}
