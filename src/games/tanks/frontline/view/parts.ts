import type { CreateParts } from "../../view/view-part.ts";
import { createThreatParts } from "../threats/parts.ts";

/** All that the Frontline rules add to the picture. */
export const createParts: CreateParts = (scene, models) => [...createThreatParts(scene, models)];
