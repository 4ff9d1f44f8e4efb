import type { DefenceEvent } from "../../sim/events.ts";
import { isCrushed } from "../../sim/powers/crushing.ts";
import type { PowerName } from "../../sim/powers/table.ts";
import type { DefenceState } from "../../sim/state.ts";

const POWER_SOUNDS: Record<
  "powerUsed" | "powerArrived" | "powerEnded",
  Partial<Record<PowerName, string>>
> = {
  powerUsed: { airstrike: "plane", barricade: "barricade-falls", tank: "tank-arrives" },
  powerArrived: { airstrike: "bombs", barricade: "barricade-lands" },
  powerEnded: { barricade: "barricade-crumbles", tank: "tank-leaves" },
};

export function powerSoundOf(state: DefenceState, event: DefenceEvent): string | undefined {
  // The same gun as in the tank battle.
  if (event.type === "tankFired") return "shot";
  if (!("power" in event)) return undefined;
  const isBreak = event.type === "powerEnded" && event.power === "barricade";
  return isBreak && isCrushed(state, event) ? "barricade-breaks" : POWER_SOUNDS[event.type][event.power];
}
