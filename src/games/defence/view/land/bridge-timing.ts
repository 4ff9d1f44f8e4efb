import { FEATURE_RULES, ticksSinceRaised } from "../../sim/features/table.ts";
import { UNIT } from "../../sim/map.ts";
import type { DefenceState } from "../../sim/state.ts";

const { reach, downTicks, upTicks } = FEATURE_RULES.drawbridge;
/** How long the leaves take to rise or fall, and how long before they rise the bell rings. */
const SWING_TICKS = 45;
const WARNING_TICKS = 120;
/** From where enemies wait to where the longest has left the far leaf, in map units. */
const CROSSING = reach + 150;

export type BridgePhase = "down" | "warning" | "rising" | "up" | "falling";

/** The leaves fall in the last of their time up, so that they are down when the enemies drive on. */
export function bridgePhaseAt(tick: number, bridge: number): BridgePhase {
  const since = ticksSinceRaised(tick, bridge);
  if (since < 0) return since < -WARNING_TICKS ? "down" : "warning";
  return since < SWING_TICKS ? "rising" : since < upTicks - SWING_TICKS ? "up" : "falling";
}

/** Whether a bridge bars the road, the ticks until that changes, and their share of the whole wait. */
export function bridgeClockAt(tick: number, bridge: number): { isUp: boolean; ticks: number; share: number } {
  const since = ticksSinceRaised(tick, bridge);
  const ticks = since < 0 ? -since : upTicks - since;
  return { isUp: since >= 0, ticks, share: ticks / (since < 0 ? downTicks : upTicks) };
}

/** Whether an enemy has passed the place where it would wait, and is not yet over. */
export function isBeingCrossed({ drawbridges, enemies }: DefenceState, bridge: number): boolean {
  return (drawbridges?.[bridge] ?? []).some((stop) =>
    enemies.some(
      ({ flies, route, distance }) =>
        !flies &&
        route === stop.route &&
        distance > stop.distance &&
        distance < stop.distance + CROSSING * UNIT,
    ),
  );
}

/** How far the leaves are raised, from 0 to 1, a tick after they were at `lift`. They wait for whatever crosses. */
export function nextLift(state: DefenceState, bridge: number, lift: number): number {
  const phase = bridgePhaseAt(state.tick, bridge);
  if (phase !== "rising" && phase !== "up") return Math.max(0, lift - 1 / SWING_TICKS);
  // An enemy can be thrown back onto a raised bridge, or be launched there.
  return isBeingCrossed(state, bridge) ? Math.max(0, lift - 0.25) : Math.min(1, lift + 1 / SWING_TICKS);
}
