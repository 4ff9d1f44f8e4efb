import { isAt } from "../../sim/features/table.ts";
import { type DefenceMap, type Point, UNIT } from "../../sim/map.ts";

/** In world units. */
export const HILL_HEIGHT = 1.125;

/** The height of the ground under a slot at this point, in world units. */
export function slotHeight(map: DefenceMap, point: Point): number {
  return map.features && isAt(map, "hill", point) ? HILL_HEIGHT : 0;
}

/** The same for a tower, or for where a shot came from, in the simulation's units. */
export function towerHeight(map: DefenceMap, x: number, y: number): number {
  return map.features ? slotHeight(map, [x / UNIT, y / UNIT]) : 0;
}
