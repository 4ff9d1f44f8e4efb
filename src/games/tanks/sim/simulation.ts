import type { Simulation } from "../../../engine/core/simulation.ts";
import { copy } from "./copy.ts";
import { create } from "./create.ts";
import type { TankEvent } from "./events.ts";
import type { PlayerInput, TankSetup, TankState } from "./state.ts";
import { step } from "./step.ts";

export interface TankTypes {
  readonly setup: TankSetup;
  readonly state: TankState;
  readonly input: PlayerInput;
  readonly order: never;
  readonly event: TankEvent;
}

export const tankSimulation: Simulation<TankTypes> = {
  create,
  step,
  copy,
  causeOf,
  isEnding: ({ ending }) => ending !== null,
  // A tap that was taken for a hold would fire a shot that never was.
  guessInput: (recent) => ({ move: recent.at(-1)?.move, fire: recent.every(({ fire }) => fire) }),
};

/** A tank's events go by the tank, wherever it is. Any other goes by the cell that it happens in. */
function causeOf(event: TankEvent): string {
  if ("tank" in event) return `${event.type} ${event.tank}`;
  return "x" in event ? `${event.type} ${Math.floor(event.x)} ${Math.floor(event.y)}` : event.type;
}
