import { TICKS_PER_SECOND } from "../../../../engine/core/simulation.ts";
import type { TankEvent } from "../../sim/events.ts";
import type { TankKind } from "../../sim/kinds.ts";
import type { TankState } from "../../sim/state.ts";

const WARNINGS: Partial<Record<TankKind, string>> = {
  sapper: "base-warning",
  sniper: "sniper-aims",
  hover: "gun-charges",
  phantom: "gun-charges",
};
const PLACINGS = { shell: "shell-falls", mine: "mine-laid", charge: "base-warning" };
/** For this long at its end a fuse beeps four times a second. */
const HURRY_TICKS = 2 * TICKS_PER_SECOND;

/** It takes the place of the event's ordinary sound. */
export function threatSoundOf(event: TankEvent): string | undefined {
  switch (event.type) {
    case "threatArrived":
      return `${event.kind}-arrives`;
    case "threatPreparing":
      return WARNINGS[event.kind];
    case "fired":
      return event.kind === "sniper" ? "rail-shot" : undefined;
    case "bulletEnded":
      return event.on === "armour" ? "ricochet" : undefined;
    case "hazardPlaced":
      return PLACINGS[event.kind];
    case "hazardCleared":
      return event.kind === "charge" ? "defused" : undefined;
    case "blast":
      return "shell";
    default:
      return undefined;
  }
}

export function isFuseBeeping(state: TankState): boolean {
  if (state.freezeTicks > 0 || state.outcome !== "playing") return false;
  return (state.hazards ?? []).some(
    ({ kind, ticks, ticksLeft }) =>
      kind === "charge" &&
      ticksLeft < ticks &&
      ticksLeft % (TICKS_PER_SECOND / (ticksLeft > HURRY_TICKS ? 1 : 4)) === 0,
  );
}
