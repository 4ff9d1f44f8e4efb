import { TICKS_PER_SECOND } from "../../../engine/core/simulation.ts";
import type { TankState } from "../sim/state.ts";
import { DRAW_TICK } from "../sim/versus/round.ts";

/** The clock stops when a base falls. */
export function ticksPlayed({ tick, ending }: TankState): number {
  return ending ? tick - (ending.ticks - ending.ticksLeft) : tick;
}

export function timePlayed(state: TankState): string {
  return clockOf(secondsPlayed(state));
}

export function timeLeft(state: TankState): string {
  return clockOf(DRAW_TICK / TICKS_PER_SECOND - secondsPlayed(state));
}

function secondsPlayed(state: TankState): number {
  return Math.floor(ticksPlayed(state) / TICKS_PER_SECOND);
}

/** Such as "4:05". */
function clockOf(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
