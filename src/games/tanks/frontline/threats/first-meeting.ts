import { newestThreatOf, type ThreatKind } from "../../sim/kinds.ts";
import type { TankState } from "../../sim/state.ts";
import { planOf } from "../stage-plans.ts";

/** The threat that this stage is the first to bring. */
export function firstMetIn({ rules, roster, stageNumber }: TankState): ThreatKind | undefined {
  const kind = newestThreatOf(roster);
  const isKnown = stageNumber > 1 && kind === newestThreatOf(planOf(rules, stageNumber - 1, 1).roster);
  return isKnown ? undefined : kind;
}
