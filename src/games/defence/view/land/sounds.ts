import { type Cue, panAt } from "../../../../engine/audio/soundtrack.ts";
import type { DefenceEvent } from "../../sim/events.ts";
import { FIELD } from "../../sim/map.ts";
import type { DefenceState } from "../../sim/state.ts";
import { WIDTH } from "../scale.ts";
import { type BridgePhase, bridgePhaseAt, isBeingCrossed } from "./bridge-timing.ts";
import { siteOf } from "./site.ts";

const BRIDGE_SOUNDS: Partial<Record<BridgePhase, string>> = {
  warning: "bridge-bell",
  rising: "bridge-chains",
  falling: "bridge-chains",
};

/** The bells and chains of drawbridges. They are loops, since a bridge goes by the tick and has no events. */
export function bridgeLoops(state: DefenceState): Cue[] {
  if (!state.drawbridges) return [];
  const loops = new Map<string, Cue>();
  (state.setup.map.features ?? [])
    .filter(({ kind }) => kind === "drawbridge")
    .forEach(({ at }, bridge) => {
      const phase = bridgePhaseAt(state.tick, bridge);
      const isHeld = (phase === "rising" || phase === "up") && isBeingCrossed(state, bridge);
      const name = BRIDGE_SOUNDS[isHeld ? "warning" : phase];
      if (name) loops.set(name, { name, pan: panAt(at[0], FIELD.width) });
    });
  return [...loops.values()];
}

/** The boards of a shut road break as its first wave begins. */
export function openingCues(state: DefenceState, events: readonly DefenceEvent[]): Cue[] {
  return events.flatMap((event) => {
    if (event.type !== "waveBegan" || event.wave === 1) return [];
    const { map, rules } = state.setup;
    const opened = siteOf(map, rules).entrances.find(({ opensAt }) => opensAt === event.wave);
    return opened ? { name: "road-opens", pan: panAt(opened.x, WIDTH) } : [];
  });
}
