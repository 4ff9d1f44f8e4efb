// What a tank run needs that its replay does not hold, and how Continue keeps that.
import * as v from "valibot";
import type { RunDetails } from "../../../engine/saves/saved-runs.ts";
import { CREWS, type TankSettings } from "../settings.ts";
import { RULE_SET_NAMES, ruleSetOf } from "../sim/rules.ts";
import type { TankSetup } from "../sim/state.ts";
import { formatStage, parseStage } from "../stages/stage-text.ts";
import { STAGE_TEXT } from "../stored-stage.ts";
import { CAMPAIGN_LIST, type StageList, listOfOne } from "./stage-list.ts";

const PARTY = v.object({ rules: v.picklist(RULE_SET_NAMES), crew: v.picklist(CREWS) });
const SAVED_OPTIONS = v.object({
  party: v.optional(PARTY),
  /** As stage text, and as it was when the run began. */
  pack: v.optional(v.object({ id: v.string(), stages: v.pipe(v.array(STAGE_TEXT), v.nonEmpty()) })),
});
export type SavedOptions = v.InferOutput<typeof SAVED_OPTIONS>;

export const RUN_DETAILS: RunDetails = { version: 1, migrations: [], fields: SAVED_OPTIONS.entries };

export type Party = v.InferOutput<typeof PARTY>;

export interface RunOptions {
  readonly party: Party;
  readonly list: StageList;
}

export function savedOptionsOf({ party, list }: RunOptions): SavedOptions {
  return { party, pack: list.id ? { id: list.id, stages: list.stages.map(formatStage) } : undefined };
}

/** Those of a saved run, or those that fit a replay that is taken over. */
export function optionsOf(setup: TankSetup, saved: object | undefined, settings: TankSettings): RunOptions {
  const { party = partyOf(setup, settings), pack } = v.parse(SAVED_OPTIONS, saved ?? {});
  return { party, list: pack ? { id: pack.id, stages: pack.stages.map(parseStage) } : listOf(setup) };
}

/** Notes who drives the second tank, so that replays and clips name the bot too. */
export function crewed(setup: TankSetup, crew: Party["crew"]): TankSetup {
  const withBot = crew === "bot";
  return withBot === Boolean(setup.withBot) ? setup : { ...setup, withBot };
}

function partyOf({ rules, players }: TankSetup, settings: TankSettings): Party {
  // In somebody's match of two, the bot takes the seat that no person does.
  const pair = settings.values.crew === "two" ? "two" : "bot";
  return { rules: ruleSetOf(rules), crew: players.length === 1 ? "one" : pair };
}

/** A replay does not hold the stages of a pack that it never reached, so its stage stands alone. */
function listOf({ stageName, world, cells, enemies }: TankSetup): StageList {
  return stageName === undefined ? CAMPAIGN_LIST : listOfOne({ name: stageName, world, cells, enemies });
}
