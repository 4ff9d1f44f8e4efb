import type { CreateParts } from "../../view/view-part.ts";
import { HazardView } from "./hazard-view.ts";
import { addThreatModels } from "./threat-models.ts";
import { ThreatView } from "./threat-view.ts";

export const createThreatParts: CreateParts = (scene, models) => {
  addThreatModels(scene.models, models);
  return [new HazardView(scene), new ThreatView(scene.effects)];
};
