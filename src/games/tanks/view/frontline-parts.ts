import { translateWords } from "../../../engine/words/language.ts";
import type { TankState } from "../sim/state.ts";
import type { CreateParts } from "./view-part.ts";

/** Set once they have loaded. */
export let createFrontlineParts: CreateParts | undefined;

export async function loadFrontlineParts(): Promise<void> {
  if (createFrontlineParts) return;
  const { createParts } = await import("../frontline/view/parts.ts");
  // They bring words of their own.
  await translateWords();
  createFrontlineParts = createParts;
}

export function needsFrontlineParts({ rules, plan }: TankState): boolean {
  return plan !== undefined || rules.powerUps !== undefined;
}
