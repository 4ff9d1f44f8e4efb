import { describeValue } from "../core/describe-value.ts";
import { requireOneOf } from "../core/require-one-of.ts";
import { GRID } from "./sim/field.ts";
import { DIFFICULTIES, type Difficulty, RULE_SET_NAMES, RULE_SETS, type RuleSetName } from "./sim/rules.ts";
import type { TankSetup } from "./sim/state.ts";
import { TERRAIN_BY_SYMBOL } from "./sim/symbols.ts";
import { campaignStage } from "./stages/campaign.ts";
import type { Stage } from "./stages/stage.ts";

export interface TankOptions {
  /** Any whole number. Its low 32 bits count. */
  readonly seed: number;
  /** A parsed stage, or the number of a built-in one, from 1. */
  readonly stage: Stage | number;
  readonly rules?: RuleSetName;
  readonly difficulty?: Difficulty;
  readonly players?: 1 | 2;
}

/** Spells out the options as a setup. They may come from untyped code, so each is checked. */
export function tankSetup(options: TankOptions, scores: readonly number[] = []): TankSetup {
  const { seed, stage, rules = "standard", difficulty = "normal", players = 1 } = options;
  if (!Number.isSafeInteger(seed))
    throw new RangeError(`seed must be a whole number, not ${describeValue(seed)}.`);
  requireOneOf("rules", rules, RULE_SET_NAMES);
  requireOneOf("difficulty", difficulty, DIFFICULTIES);
  requireOneOf("players", players, [1, 2]);

  const builtIn = typeof stage === "number";
  if (!builtIn && !isStage(stage))
    throw new TypeError(`stage must be a number or what parseStage returned, not ${describeValue(stage)}.`);
  return {
    rules: RULE_SETS[rules][difficulty],
    seed,
    cells: (builtIn ? campaignStage(stage) : stage).cells,
    stageNumber: builtIn ? stage : 1,
    players: Array.from({ length: players }, (_, seat) => ({ score: scores[seat] ?? 0 })),
  };
}

function isStage(stage: Partial<Stage> | undefined): boolean {
  const terrains = new Set(TERRAIN_BY_SYMBOL.values());
  const cells = Array.from(stage?.cells ?? []);
  return cells.length === GRID * GRID && cells.every((cell) => terrains.has(cell));
}
