import { DAILY_MODE } from "../daily/mode.ts";
import { SURVIVAL_MODE } from "../survival/mode.ts";
import { VERSUS_MODE } from "../versus/mode.ts";
import type { TankMode } from "./mode.ts";

/** Every way to play but the campaign. Each keeps its entry in its own folder. */
export const TANK_MODES: readonly TankMode[] = [VERSUS_MODE, SURVIVAL_MODE, DAILY_MODE];
