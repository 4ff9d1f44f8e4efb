import { aboutTank, type TankEvent } from "../events.ts";
import { Cell, cellAt, cellOf, TANK } from "../field.ts";
import type { Tank, TankState } from "../state.ts";

/** Long enough to get out of the line of fire, so that one volley does not take the boat and the tank. */
const GRACE_TICKS = 45;

export function giveBoat(tank: Tank): void {
  tank.boat = tank.floats = true;
}

/** The boat takes a hit in its tank's place. */
export function sinkBoat(state: TankState, tank: Tank, events: TankEvent[]): void {
  tank.boat = false;
  if (tank.side === "player") tank.shieldTicks = GRACE_TICKS;
  events.push({ type: "boatSunk", ...aboutTank(state.tick, tank) });
}

/** A tank whose boat has sunk floats until it is ashore, so it is never stranded. */
export function landTanks({ tanks, cells }: TankState): void {
  for (const tank of tanks) {
    if (tank.boat === false && tank.floats && tank.kind !== "hover") tank.floats = isOnWater(cells, tank);
  }
}

function isOnWater(cells: readonly Cell[], { x, y }: Tank): boolean {
  for (let row = cellOf(y); row <= cellOf(y + TANK - 1); row++) {
    for (let column = cellOf(x); column <= cellOf(x + TANK - 1); column++) {
      if (cellAt(cells, column, row) === Cell.water) return true;
    }
  }
  return false;
}
