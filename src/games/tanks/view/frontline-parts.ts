import type { TankState } from "../sim/state.ts";
import type { CreateParts } from "./view-part.ts";

/** Set once they have loaded. */
export let createFrontlineParts: CreateParts | undefined;

export async function loadFrontlineParts(): Promise<void> {
  createFrontlineParts ??= (await import("../frontline/view/parts.ts")).createParts;
}

export function needsFrontlineParts({ rules }: TankState): boolean {
  return rules.pressurePercent !== undefined;
}
