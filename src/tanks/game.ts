import type { Game } from "../platform/game.ts";
import type { TankEvent } from "./sim/events.ts";
import { tankSimulation } from "./sim/simulation.ts";
import { snapshot } from "./sim/snapshot.ts";
import type { PlayerInput, TankSetup, TankState } from "./sim/state.ts";
import { tankSoundtrack } from "./soundtrack.ts";
import { TankView } from "./view/tank-view.ts";

export const tankGame: Game<TankSetup, TankState, readonly PlayerInput[], TankEvent> = {
  simulation: tankSimulation,
  soundtrack: tankSoundtrack,
  createView: (renderer) => new TankView(renderer),
  snapshot,
};
