import { WAVE_BANNER } from "../../survival/wave-banner.ts";
import type { CreateParts } from "../../view/view-part.ts";
import { createBossParts } from "../bosses/parts.ts";
import { createThreatParts } from "../threats/parts.ts";
import { Gear } from "./gear.ts";

/** All that the Frontline rules add to the picture. */
export const createParts: CreateParts = (scene, models) => [
  new Gear(scene),
  ...createThreatParts(scene, models),
  ...createBossParts(scene, models),
  WAVE_BANNER,
];
