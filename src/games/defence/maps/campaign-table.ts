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
  { challenge: ["legend", "frost"] },
  { challenge: "oneLife" },
  { challenge: ["mortar", "flak"] },
  { challenge: ["frost", "rail"] },
  { challenge: "oneLife" },
  { challenge: ["rattler", "mortar"] },
  { challenge: "oneLife" },
  { challenge: ["legend", "mortar"] },
  { challenge: ["rattler", "rail"] },
  { challenge: "oneLife" },
  { challenge: ["mortar", "flak"] },
  { challenge: ["legend", "rattler"] },
  { challenge: "oneLife" },
  { challenge: ["rattler", "flak"] },
  { challenge: "oneLife" },
];
