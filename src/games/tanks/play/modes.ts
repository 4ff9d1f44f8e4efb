import type { TankMode } from "./mode.ts";

/** Every way to play but the campaign. Each keeps its entry in its own folder. */
export const TANK_MODES: readonly TankMode[] = [];
