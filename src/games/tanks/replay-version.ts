import { FIRST_VERSION, type Part } from "../../engine/replay/replay.ts";
import { RULE_SETS } from "./sim/rules.ts";
import type { TankSetup } from "./sim/state.ts";

// All that format 1 knew. A release of that time drops any other field in silence, and then plays another match.
const SETUP_FIELDS = "rules seed cells stageNumber stageName world pace enemies players".split(" ");
/** Only the panel reads these. */
const LABELS = ["withBot", "bots"];
const CARRIED_FIELDS = "score lives stars extraLifeWon".split(" ");
/** A released table never gains a value. */
const RULE_FIELDS = Object.keys(RULE_SETS.standard.normal);
const SEATS = 2;
const CODES = 100;

export function replayVersionOf(part: Part): number {
  return fitsFirstVersion(part) ? FIRST_VERSION : 3;
}

function fitsFirstVersion(part: Part): boolean {
  const setup = part.setup as TankSetup;
  return (
    hasOnly(setup, [...SETUP_FIELDS, ...LABELS]) &&
    hasOnly(setup.rules, RULE_FIELDS) &&
    setup.players.length <= SEATS &&
    setup.players.every((carried) => hasOnly(carried, CARRIED_FIELDS)) &&
    part.codes.every((code) => code < CODES)
  );
}

function hasOnly(data: object, fields: readonly string[]): boolean {
  return Object.entries(data).every(([field, value]) => value === undefined || fields.includes(field));
}
