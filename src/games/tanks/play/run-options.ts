// What a tank run needs that its replay does not hold, and how Continue keeps that.
import * as v from "valibot";
import type { RunDetails } from "../../../engine/saves/saved-runs.ts";
import { chosenParty, type TankSettings } from "../settings.ts";
import { RULE_SET_NAMES, type RuleSetName, ruleSetOf } from "../sim/rules.ts";
import type { TankSetup } from "../sim/state.ts";
import { formatStage, parseStage } from "../stages/stage-text.ts";
import { STAGE_TEXT } from "../stored-stage.ts";
import type { RunDetailsOfMode } from "./mode.ts";
import { PARTY, type Party, resized } from "./party.ts";
import { CAMPAIGN_LIST, type StageList, listOfOne } from "./stage-list.ts";

const SAVED_OPTIONS = v.object({
  party: v.optional(PARTY),
  rules: v.optional(v.picklist(RULE_SET_NAMES)),
  /** As stage text, and as it was when the run began. */
  pack: v.optional(v.object({ id: v.string(), stages: v.pipe(v.array(STAGE_TEXT), v.nonEmpty()) })),
  own: v.optional(v.unknown()),
});
export type SavedOptions = v.InferOutput<typeof SAVED_OPTIONS>;

export const RUN_DETAILS: RunDetails = {
  version: 2,
  migrations: [
    (old) => {
      if (old.party === undefined) return old;
      const { rules, crew } = old.party as { rules: unknown; crew: string };
      const party = { one: ["person"], two: ["person", "person"], bot: ["person", "bot"] }[crew] ?? crew;
      return { ...old, rules, party };
    },
  ],
  fields: SAVED_OPTIONS.entries,
};

export interface RunOptions {
  readonly party: Party;
  readonly rules: RuleSetName;
  readonly list: StageList;
}

export function savedPackOf({ id, stages }: StageList): SavedOptions["pack"] {
  return id ? { id, stages: stages.map(formatStage) } : undefined;
}

/** Those of a saved run, or those that fit a replay that is taken over. */
export function detailsOf(
  { players }: TankSetup,
  saved: object | undefined,
  settings: TankSettings,
): RunDetailsOfMode & SavedOptions {
  const { party = takingOver(chosenParty(settings)), ...rest } = v.parse(SAVED_OPTIONS, saved ?? {});
  // A saved party is the larger if someone has joined for the next stage.
  return { ...rest, party: resized(party, Math.max(players.length, saved ? party.length : 0)) };
}

/** The same, for a run through a list of stages. */
export function optionsOf(setup: TankSetup, saved: object | undefined, settings: TankSettings): RunOptions {
  const { party, rules = ruleSetOf(setup.rules), pack } = detailsOf(setup, saved, settings);
  return { party, rules, list: pack ? { id: pack.id, stages: pack.stages.map(parseStage) } : listOf(setup) };
}

/** The people on the menu take the first seats of somebody's match, and bots will get the rest. */
function takingOver(party: Party): Party {
  const people = party.filter((seat) => seat !== "bot");
  return people.length > 0 ? people : ["person"];
}

/** A replay does not hold the stages of a pack that it never reached, so its stage stands alone. */
function listOf({ stageName, world, cells, enemies }: TankSetup): StageList {
  return stageName === undefined ? CAMPAIGN_LIST : listOfOne({ name: stageName, world, cells, enemies });
}
