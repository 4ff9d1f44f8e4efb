import type { Records } from "../../../engine/saves/records.ts";
import type { RuleSetName } from "../sim/rules.ts";
import { CAMPAIGN } from "../stages/campaign.ts";
import { stageKey } from "./stage-list.ts";

const WINS_BEFORE_FRONTLINE = 3;

/** From a player's first few wins, until they have won under the Frontline rules. */
export function recommendsFrontline(records: Records): boolean {
  const winsUnder = (rules: RuleSetName): number =>
    CAMPAIGN.filter((stage) => records.best("stageScores", stageKey(rules, stage)) !== undefined).length;
  return winsUnder("standard") + winsUnder("arcade") >= WINS_BEFORE_FRONTLINE && winsUnder("frontline") === 0;
}
