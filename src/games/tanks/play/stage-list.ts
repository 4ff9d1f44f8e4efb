import { hashOf } from "../../../engine/core/hash.ts";
import type { Records } from "../../../engine/saves/records.ts";
import type { RuleSetName } from "../sim/rules.ts";
import { CAMPAIGN } from "../stages/campaign.ts";
import type { Stage } from "../stages/stage.ts";

/** The stages that a tank run goes through: the campaign, a pack, or one stage alone. */
export interface StageList {
  /** What its records are filed under. Empty for the campaign. */
  readonly id: string;
  readonly stages: readonly Stage[];
}

export const CAMPAIGN_LIST: StageList = { id: "", stages: CAMPAIGN };

const FIRST_HIGH_SCORES: Record<RuleSetName, number> = { standard: 0, arcade: 20_000, frontline: 0 };

export function listOfOne(stage: Stage): StageList {
  return { id: idOf(stage), stages: [stage] };
}

export function recordKey(rules: RuleSetName, { id }: Pick<StageList, "id">): string {
  return id ? `${rules} ${id}` : rules;
}

export function stageKey(rules: RuleSetName, stage: Stage): string {
  return recordKey(rules, { id: idOf(stage) });
}

export function highScoreOf(records: Records, rules: RuleSetName, list = CAMPAIGN_LIST): number {
  return Math.max(
    records.best("highScores", recordKey(rules, list)) ?? 0,
    list.id ? 0 : FIRST_HIGH_SCORES[rules],
  );
}

/** The first stage that has not been reached by a win. */
export function furthestOf(records: Records, rules: RuleSetName, list = CAMPAIGN_LIST): number {
  return Math.min(list.stages.length, records.best("furthestStages", recordKey(rules, list)) ?? 1);
}

/** A player's own stage keeps its score when it is renamed or moved, and starts afresh when it is changed. */
function idOf(stage: Stage): string {
  const number = CAMPAIGN.indexOf(stage) + 1;
  return number > 0 ? String(number) : hashOf([stage.cells, stage.enemies]);
}
