import type { Weapon } from "./rules.ts";
import type { Spot } from "./spot.ts";
import type { Enemy } from "./state.ts";

/** Whether a gun can hit an enemy, and it is within `reach` of a spot, in the simulation's units. */
export function canReach(hits: Weapon["hits"], from: Spot, reach: number, enemy: Enemy): boolean {
  // Not through `isWithin`, which is slower for seeing every kind of spot.
  const east = enemy.x - from.x;
  if (east > reach || east < -reach) return false;
  const south = enemy.y - from.y;
  return east * east + south * south <= reach * reach && hits !== (enemy.flies ? "ground" : "air");
}

/** A gun aims only at what it sees. A splash needs no aim. */
export function canAimAt(hits: Weapon["hits"], from: Spot, range: number, enemy: Enemy): boolean {
  const sight = enemy.status?.sight ?? range;
  return sight > 0 && canReach(hits, from, sight < range ? sight : range, enemy);
}
