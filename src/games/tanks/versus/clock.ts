import { TICKS_PER_SECOND } from "../../../engine/core/simulation.ts";
import type { TankState } from "../sim/state.ts";

/** The clock stops when a base falls. */
export function ticksPlayed({ tick, ending }: TankState): number {
  return ending ? tick - (ending.ticks - ending.ticksLeft) : tick;
}

/** Such as "4:05". A second that has begun counts. */
export function clockOf(ticks: number): string {
  const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
