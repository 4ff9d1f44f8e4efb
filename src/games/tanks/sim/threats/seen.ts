// What can be seen of threats: for other people's bots, and for a replay's checksums.
import { CELL } from "../field.ts";
import type { Tank, TankState } from "../state.ts";
import type { Hazard, HazardKind, ThreatPhase } from "./threat-state.ts";
import { isUnseen } from "./unseen.ts";

export interface ThreatSnapshot {
  /** Only a threat has these. During `prepare`, `phaseTicks` counts down to its attack. */
  phase?: ThreatPhase;
  phaseTicks?: number;
  /** Set on a phantom that a person cannot see. */
  unseen?: true;
}

/** By its centre, in cells. */
export interface HazardSnapshot {
  id: number;
  kind: HazardKind;
  x: number;
  y: number;
  radius: number;
  ticksLeft: number;
}

export function threatSnapshot(state: TankState, tank: Tank): ThreatSnapshot | undefined {
  const { phase, phaseTicks } = tank;
  return phase && { phase, phaseTicks, ...(isUnseen(state, tank) && { unseen: true }) };
}

export function hazardSnapshots({ hazards = [] }: TankState): HazardSnapshot[] {
  return hazards.map(({ id, kind, x, y, radius, ticksLeft }) => {
    return { id, kind, x: x / CELL, y: y / CELL, radius: radius / CELL, ticksLeft };
  });
}

/** Empty unless a threat or a hazard is on the field, so that older checksums hold. */
export function threatFacts(tanks: readonly Tank[], hazards: readonly Hazard[] = []): (string | number)[][] {
  return [
    ...tanks.flatMap(({ kind, phase }) => (phase ? [[kind, phase]] : [])),
    ...hazards.map(({ kind, x, y, ticksLeft }) => [kind, x, y, ticksLeft]),
  ];
}
