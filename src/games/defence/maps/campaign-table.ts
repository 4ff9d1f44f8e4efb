import type { TowerKind } from "../sim/rules.ts";

/** One life, or only two kinds of tower. */
export type Challenge = "oneLife" | readonly [TowerKind, TowerKind];

export interface CampaignRow {
  readonly challenge: Challenge;
  readonly hardGrowth?: number;
  /** Its numbers are the same on every difficulty. */
  readonly isFixed?: true;
}

/** What each built-in map has besides its file, in order. */
export const CAMPAIGN_TABLE: readonly CampaignRow[] = [
  { challenge: "oneLife", isFixed: true },
  { challenge: ["legend", "frost"], hardGrowth: 42 },
  { challenge: "oneLife", hardGrowth: 26 },
  { challenge: ["mortar", "flak"], hardGrowth: 18 },
  { challenge: ["frost", "rail"], hardGrowth: 46 },
  { challenge: "oneLife", hardGrowth: 18 },
  { challenge: ["rattler", "mortar"], hardGrowth: 15 },
  { challenge: "oneLife", hardGrowth: 22 },
  { challenge: ["rattler", "frost"], hardGrowth: 32 },
  { challenge: ["mortar", "flak"], hardGrowth: 42 },
  { challenge: "oneLife", hardGrowth: 40 },
  { challenge: ["mortar", "frost"], hardGrowth: 54 },
  { challenge: ["legend", "rattler"], hardGrowth: 62 },
  { challenge: "oneLife", hardGrowth: 48 },
  { challenge: ["rattler", "flak"], hardGrowth: 29 },
  { challenge: "oneLife", hardGrowth: 27 },
];
