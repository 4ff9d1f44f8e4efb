import { mapAt } from "../maps/difficulty.ts";
import type { DefenceMap } from "../sim/map.ts";
import { RULES } from "../sim/rules.ts";
import { type DefenceSetup, type DefenceState, DIFFICULTIES, type Difficulty } from "../sim/state.ts";
import { create } from "../sim/step.ts";
import { newcomer } from "./newcomer.ts";
import type { Plan } from "./plan.ts";
import { searchPlans } from "./search.ts";
import { EFFORT_PER_SECOND, playTurn } from "./turn.ts";

/** The best that the bot did. It is `undecided` if the map is too large to play to its end in the time. */
export interface Trial {
  readonly outcome: "won" | "lost" | "undecided";
  readonly lives: number;
  /** The wave in which it won, fell or stopped. */
  readonly wave: number;
  /** What it played. Without one, it played as the newcomer. */
  readonly plan?: Plan;
}

/**
 * - `easy`: a newcomer's plan wins on Normal.
 * - `medium`: the bot wins on Normal with every life.
 * - `hard`: it wins on Normal, but loses lives.
 * - `veryHard`: it wins only on Easy.
 * - `unbeaten`: it loses on every difficulty. A person may still win.
 * - `unknown`: the map is too large to tell.
 */
export type Hardness = "easy" | "medium" | "hard" | "veryHard" | "unbeaten" | "unknown";

export interface Rating {
  readonly trials: Readonly<Record<Difficulty, Trial>>;
  readonly hardness: Hardness;
}

export interface RatingProgress {
  /** From 0 to 1. It never goes back, and may jump ahead. */
  readonly share: number;
  /** The one that is being tried. */
  readonly difficulty: Difficulty;
  /** Those that have been. */
  readonly trials: Readonly<Partial<Record<Difficulty, Trial>>>;
}

/** For each difficulty. */
const SEARCH_EFFORT = 4 * EFFORT_PER_SECOND;
const SLICE_EFFORT = EFFORT_PER_SECOND / 250;

/** Lets the bot try a map on each difficulty. It yields every few milliseconds, and the same map always gets the same rating. */
export function* rateMap(map: DefenceMap, effort = SEARCH_EFFORT): Generator<RatingProgress, Rating> {
  const setupAt = (difficulty: Difficulty): DefenceSetup => ({
    rules: RULES,
    map: mapAt(map, difficulty),
    mapNumber: 0,
    endless: false,
    seed: 0,
  });
  let trials: Partial<Record<Difficulty, Trial>> = {};
  let isEasy = false;
  const known: Plan[] = [];
  for (const [index, difficulty] of DIFFICULTIES.entries()) {
    const steps = tryDifficulty(setupAt(difficulty), known, effort);
    let [spent, next] = [0, 0];
    let step = steps.next();
    for (; !step.done; step = steps.next()) {
      spent += step.value;
      if (spent < next) continue;
      next = spent + SLICE_EFFORT;
      yield { share: (index + Math.min(1, spent / effort)) / DIFFICULTIES.length, difficulty, trials };
    }
    trials = { ...trials, [difficulty]: step.value.trial };
    known.unshift(step.value.plan);
    if (difficulty === "normal") isEasy = step.value.isEasy;
  }
  const all = trials as Record<Difficulty, Trial>;
  return { trials: all, hardness: isEasy ? "easy" : hardnessOf(all, map.lives) };
}

function* tryDifficulty(
  setup: DefenceSetup,
  known: readonly Plan[],
  effort: number,
): Generator<number, { trial: Trial; plan: Plan; isEasy: boolean }> {
  const plain = create(setup);
  const player = newcomer();
  let spent = 0;
  while (plain.outcome === "playing" && spent < effort / 4) {
    const more = playTurn(plain, player(plain));
    spent += more;
    yield more;
  }
  const options = { effort: effort - spent, seed: 1, known, enoughLives: setup.map.lives };
  const { plan, end } = yield* searchPlans(setup, options);
  const isEasy = plain.outcome === "won";
  const isPlainBetter = isEasy && (end.state.outcome !== "won" || end.state.lives < plain.lives);
  return { trial: isPlainBetter ? trialOf(plain) : { ...trialOf(end.state), plan }, plan, isEasy };
}

function trialOf({ outcome, lives, wave }: DefenceState): Trial {
  return { outcome: outcome === "playing" ? "undecided" : outcome, lives, wave };
}

function hardnessOf({ easy, normal }: Rating["trials"], lives: number): Hardness {
  if (normal.outcome === "won") return normal.lives === lives ? "medium" : "hard";
  if (normal.outcome === "undecided" || easy.outcome === "undecided") return "unknown";
  return easy.outcome === "won" ? "veryHard" : "unbeaten";
}
