import { placementAt } from "../../../../engine/render/models.ts";
import { landingOf, reasonAgainstPower } from "../../sim/powers/use-power.ts";
import type { DefenceState, PowerCommand } from "../../sim/state.ts";
import type { DefenceModels } from "../defence-models.ts";
import { towerHeight } from "../land/height.ts";
import { PAD_COLOUR } from "../land/pads.ts";
import { PAD, SIM_SCALE } from "../scale.ts";
import { barricadeHeadingAt } from "./barricade-heading.ts";
import { POWER_MODELS, WHOLE_LEVEL } from "./power-models.ts";

/** As pale as a tower that is not built yet. */
const placement = { ...placementAt(), tint: PAD_COLOUR, tintAmount: 0.55 };

/** The barricade or the tank that is being aimed, as it would stand. A plane would only hide its target. */
export function drawUnplaced(models: DefenceModels, state: DefenceState, aim: PowerCommand): void {
  const { power } = aim;
  const landing = power !== "airstrike" && !reasonAgainstPower(state, aim) && landingOf(state, aim);
  if (!landing) return;
  const isTank = power === "tank";
  placement.x = landing.x / SIM_SCALE;
  placement.y = isTank ? PAD.height + towerHeight(state.setup.map, landing.x, landing.y) : 0;
  placement.z = landing.y / SIM_SCALE;
  placement.heading = isTank ? 0 : barricadeHeadingAt(state, landing);
  placement.level = WHOLE_LEVEL[power];
  models[POWER_MODELS[power]].draw(placement);
}
