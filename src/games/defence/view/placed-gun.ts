import { isAt } from "../sim/features/table.ts";
import type { Armed } from "../sim/guns.ts";
import { UNIT } from "../sim/map.ts";
import { JOBS } from "../sim/specialists/table.ts";
import { isWithin } from "../sim/spot.ts";
import type { DefenceState } from "../sim/state.ts";

/** A tower as it would be on a slot, with the help of a hill or a Cooler. */
export function placedOn(
  { setup: { map }, towers }: DefenceState,
  slot: number | undefined,
  gun: Armed,
): Armed {
  const place = map.slots[slot ?? -1];
  if (!place) return gun;
  const spot = { x: place[0] * UNIT, y: place[1] * UNIT };
  const cooled =
    gun.specialist === "cooler" ||
    towers.some((tower) => tower.specialist === "cooler" && isWithin(tower, JOBS.cooler.reach * UNIT, spot));
  return { ...gun, onHill: isAt(map, "hill", place), cooled };
}
