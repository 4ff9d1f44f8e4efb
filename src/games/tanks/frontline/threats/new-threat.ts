import { newestThreatOf } from "../../sim/kinds.ts";
import type { TankState } from "../../sim/state.ts";
import type { Newcomer } from "../introduction.tsx";
import { planOf } from "../stage-plans.ts";
import { takeThreatPortraits } from "./portraits.ts";
import { words } from "./words/index.ts";

/** The threat that this stage is the first to bring. */
export function newThreatOf({ rules, roster, stageNumber }: TankState): Newcomer | undefined {
  const kind = newestThreatOf(roster);
  const isKnown = stageNumber > 1 && kind === newestThreatOf(planOf(rules, stageNumber - 1, 1).roster);
  if (!kind || isKnown) return undefined;
  const [name, advice] = words.kinds[kind];
  return { kind, take: takeThreatPortraits, name, headline: words.isNew(name), advice };
}
