import { CELL, GRID } from "../sim/field.ts";
import { type CostMap, NEVER } from "./cost-map.ts";
import { placeOfCharge, type SeenThreats, ticksToHarm } from "./threats.ts";

/** A mine can be shot away and a mark passes, so either is a reason for only a short way round. */
const COST_HARMFUL = 30;
/** Less than any other stop, however far off the charge is. */
const COST_DEFUSING = -1000;

/** Bars stopping on marked ground or a mine, and sends the bot to a charge before all else. */
export function markThreats({ risk, stopCost }: CostMap, threats: SeenThreats): void {
  for (let index = 0; index < GRID * GRID; index++) {
    if (ticksToHarm(threats, { x: (index % GRID) * CELL, y: Math.floor(index / GRID) * CELL }) === Infinity)
      continue;
    risk[index] = (risk[index] ?? 0) + COST_HARMFUL;
    stopCost[index] = NEVER;
  }
  const charge = placeOfCharge(threats);
  if (charge !== undefined) stopCost[charge] = COST_DEFUSING;
}
