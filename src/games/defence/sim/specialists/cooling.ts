import { UNIT } from "../map.ts";
import { isWithin } from "../spot.ts";
import type { DefenceState } from "../state.ts";
import { JOBS } from "./table.ts";

/** Call it whenever a tower comes, goes or changes. */
export function updateCooling({ towers }: DefenceState): void {
  const coolers = towers.filter(({ specialist }) => specialist === "cooler");
  for (const tower of towers) {
    const cooled = coolers.some((cooler) => isWithin(cooler, JOBS.cooler.reach * UNIT, tower));
    if (cooled !== (tower.cooled ?? false)) tower.cooled = cooled;
  }
}
