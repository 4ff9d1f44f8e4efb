import type { Presentation } from "../../engine/display/presentation.ts";
import type { TankTypes } from "./sim/simulation.ts";
import { tankSoundtrack } from "./soundtrack.ts";
import { TankView } from "./view/tank-view.ts";

export const tankPresentation: Presentation<TankTypes, TankView> = {
  soundtrack: tankSoundtrack,
  createView: (renderer) => new TankView(renderer),
  loadDirection: async () => (await import("./direction.ts")).tankDirection,
};
