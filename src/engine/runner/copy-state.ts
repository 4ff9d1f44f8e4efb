import { copyOf } from "../core/copy.ts";
import type { GameTypes, Simulation } from "../core/simulation.ts";

/** A state that can be played on without changing this one. */
export function copyState<T extends GameTypes>(simulation: Simulation<T>, state: T["state"]): T["state"] {
  return simulation.copy?.(state) ?? copyOf(state);
}
