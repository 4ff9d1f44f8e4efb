import { aboutTank, type TankEvent } from "../events.ts";
import type { ThreatKind } from "../kinds.ts";
import type { Tank, TankState } from "../state.ts";
import { runMiner } from "./miner.ts";
import { runMortar } from "./mortar.ts";
import { runSapper } from "./sapper.ts";
import { runShielded } from "./shielded.ts";
import { runStalker, STALKERS } from "./stalkers.ts";

/** One tick of a threat that has arrived and is not frozen. */
export function runThreat(state: TankState, tank: Tank, kind: ThreatKind, events: TankEvent[]): void {
  if (!tank.phase) events.push({ type: "threatArrived", ...aboutTank(state.tick, tank) });
  if (kind === "hover") tank.floats = true;
  tank.moving = false;
  switch (kind) {
    case "sapper":
      runSapper(state, tank, events);
      break;
    case "mortar":
      runMortar(state, tank, events);
      break;
    case "miner":
      runMiner(state, tank, events);
      break;
    case "shielded":
      runShielded(state, tank, events);
      break;
    default:
      runStalker(state, tank, STALKERS[kind], events);
      break;
  }
}
