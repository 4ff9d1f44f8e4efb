import { TICKS_PER_SECOND } from "../../../engine/core/simulation.ts";

/** For a sentence that quotes the rules. It has one decimal at most. */
export function seconds(ticks: number): number {
  return Number((ticks / TICKS_PER_SECOND).toFixed(1));
}
