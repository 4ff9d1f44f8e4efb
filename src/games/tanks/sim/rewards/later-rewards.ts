import type { TankEvent } from "../events.ts";
import type { TankState } from "../state.ts";
import { landTanks } from "./boat.ts";
import { cutGrass } from "./grass-cutting.ts";
import { stealPowerUp } from "./stealing.ts";
import { mendWall } from "./wall-mending.ts";

/** The phases that only rules with their own list of power-ups have. */
export function runLaterRewards(state: TankState, events: TankEvent[]): void {
  stealPowerUp(state, events);
  cutGrass(state, events);
  landTanks(state);
  mendWall(state);
}
