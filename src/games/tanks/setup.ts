import { describeValue } from "../../engine/core/describe-value.ts";
import { requireOneOf } from "../../engine/core/require-one-of.ts";
import { laterPlans } from "./later-plans.ts";
import { GRID } from "./sim/field.ts";
import { ARCADE_KINDS, type EnemyRun } from "./sim/kinds.ts";
import {
  DIFFICULTIES,
  type Difficulty,
  RULE_SET_NAMES,
  RULE_SETS,
  type Rules,
  type RuleSetName,
} from "./sim/rules.ts";
import { FASTEST_PACE, type Mode, MODES, type TankSetup } from "./sim/state.ts";
import { TERRAIN_BY_SYMBOL } from "./sim/symbols.ts";
import { CAMPAIGN } from "./stages/campaign.ts";
import type { Stage } from "./stages/stage.ts";
import { ENEMIES_PER_STAGE } from "./stages/stage-text.ts";
import { WORLD_NAMES } from "./stages/world-names.ts";
import { arenaFields } from "./versus/arenas.ts";

export interface TankOptions {
  /** Any whole number. Its low 32 bits count. */
  readonly seed: number;
  /** A parsed stage, or the number of a built-in one, from 1. A second round goes on counting. In versus, an arena's. */
  readonly stage: Stage | number;
  readonly mode?: Mode;
  /** Survival always has the Frontline rules. */
  readonly rules?: RuleSetName;
  readonly difficulty?: Difficulty;
  readonly players?: 1 | 2 | 3 | 4;
  /** From `dailySetup`. In the campaign's mode it brings that day's enemies, under Frontline on Normal. */
  readonly day?: string;
}

/** Spells out the options as a setup. They may come from untyped code, so each is checked. */
export function tankSetup(options: TankOptions, stages = CAMPAIGN): TankSetup {
  const { seed, stage, mode = "campaign", rules = "standard", difficulty = "normal" } = options;
  const { day, players = mode === "versus" ? 2 : 1 } = options;
  if (!Number.isSafeInteger(seed))
    throw new RangeError(`seed must be a whole number, not ${describeValue(seed)}.`);
  requireOneOf("mode", mode, MODES);
  requireOneOf("rules", rules, RULE_SET_NAMES);
  requireOneOf("difficulty", difficulty, DIFFICULTIES);
  requireOneOf("players", players, mode === "versus" ? [2, 3, 4] : [1, 2, 3, 4]);

  const builtIn = typeof stage === "number";
  if (!builtIn && !isStage(stage))
    throw new TypeError(`stage must be a number or what parseStage returned, not ${describeValue(stage)}.`);
  if (!builtIn && stage.world !== undefined) requireOneOf("world", stage.world, WORLD_NAMES);
  const table = RULE_SETS[mode === "survival" ? "frontline" : rules][difficulty];
  const seats = Array.from({ length: players }, () => ({ score: 0 }));
  if (mode === "versus") return { rules: table, mode, seed, ...arenaFields(stage), players: seats };
  const { plan, ...fields } = builtIn
    ? numberedStage(table, stage, players, stages)
    : stageFields(table, stage, 1, 1, players);
  if (day !== undefined && mode === "campaign")
    return {
      rules: RULE_SETS.frontline.normal,
      seed,
      ...fields,
      day,
      plan: laterPlans.get().dayPlan(day, players),
      players: seats,
    };
  return {
    rules: table,
    seed,
    ...fields,
    // Each wave makes its own plan.
    ...(mode === "survival" ? { mode } : plan && { plan }),
    players: seats,
  };
}

type StageFields = Pick<
  TankSetup,
  "cells" | "stageNumber" | "stageName" | "world" | "pace" | "enemies" | "plan"
>;

/** The second round has the first's terrain, with the last stage's enemies at the fastest pace. */
export function numberedStage(rules: Rules, number: number, seats: number, stages = CAMPAIGN): StageFields {
  const { length } = stages;
  const again = rules.secondRound && number > length;
  const stage = stages[number - 1 - (again ? length : 0)];
  if (!stage) {
    const known = again
      ? `with the second round they are 1 to ${2 * length}`
      : `the built-in ones are 1 to ${length}`;
    throw new RangeError(`There is no stage ${number}; ${known}.`);
  }
  const fields = again
    ? stageFields(rules, { ...stage, enemies: stages.at(-1)?.enemies }, number, FASTEST_PACE, seats)
    : stageFields(rules, stage, number, Math.min(number, FASTEST_PACE), seats);
  return stages === CAMPAIGN ? fields : { ...fields, stageName: stage.name };
}

function stageFields(
  rules: Rules,
  { cells, world, enemies }: Stage,
  stageNumber: number,
  pace: number,
  seats: number,
): StageFields {
  const fields = { cells, stageNumber, ...(world && { world }) };
  if (rules.pressurePercent) return { ...fields, plan: laterPlans.get().planOf(rules, stageNumber, seats) };
  return rules.enemiesInOrder ? { ...fields, pace, ...(enemies && { enemies }) } : fields;
}

function isStage(stage: Partial<Stage> | undefined): boolean {
  const terrains = new Set(TERRAIN_BY_SYMBOL.values());
  const cells = Array.from(stage?.cells ?? []);
  return (
    cells.length === GRID * GRID &&
    cells.every((cell) => terrains.has(cell)) &&
    (stage?.enemies === undefined || isOrderOfArrival(stage.enemies))
  );
}

function isOrderOfArrival(runs: unknown): boolean {
  if (!Array.isArray(runs)) return false;
  let total = 0;
  for (const run of runs as (Partial<EnemyRun> | null)[]) {
    const count = run?.count ?? -1;
    if (!Number.isInteger(count) || count < 0 || !ARCADE_KINDS.some((kind) => kind === run?.kind))
      return false;
    total += count;
  }
  return total === ENEMIES_PER_STAGE;
}
