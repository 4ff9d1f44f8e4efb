import { createBot, HUMAN_REACTION_TICKS } from "../../src/games/tanks/bot/bot.ts";
import { planOf } from "../../src/games/tanks/frontline/stage-plans.ts";
import "../../src/games/tanks/later-modes.ts";
import { create } from "../../src/games/tanks/sim/create.ts";
import { RULE_SETS } from "../../src/games/tanks/sim/rules.ts";
import { step } from "../../src/games/tanks/sim/step.ts";
import { readStage } from "./played-stages.ts";

/** Five minutes. A match that lasts longer has stalled, and counts as lost. */
const MOST_TICKS = 18_000;

/** The bot plays a Frontline stage from a fresh start, at a person's reaction time. */
export function playFrontline(stageNumber, seed, difficulty = "normal") {
  const rules = RULE_SETS.frontline[difficulty];
  const { cells } = readStage(stageNumber);
  const plan = planOf(rules, stageNumber, 1);
  const state = create({ rules, seed, cells, stageNumber, plan, players: [{ score: 0 }] });
  const bot = createBot({ reactionTicks: HUMAN_REACTION_TICKS });
  const inputs = [];
  while (state.outcome === "playing" && state.tick < MOST_TICKS) {
    inputs.push(bot(state));
    step(state, inputs.slice(-1));
  }
  return { seed, inputs, state };
}

/** The won play with the lowest seed that also ends as wanted. */
export function frontlineWinOf(stageNumber, endsWell = () => true) {
  for (let seed = 0; seed < 40; seed++) {
    const play = playFrontline(stageNumber, seed);
    if (play.state.outcome === "won" && endsWell(play.state)) return play;
  }
  throw new Error(`The bot did not win Frontline stage ${stageNumber} as wanted.`);
}
