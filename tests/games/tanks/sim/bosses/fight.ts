import "../../../../../src/games/tanks/later-modes.ts";
import { createBot, HUMAN_REACTION_TICKS } from "../../../../../src/games/tanks/bot/bot.ts";
import { planOf } from "../../../../../src/games/tanks/frontline/stage-plans.ts";
import { create } from "../../../../../src/games/tanks/sim/create.ts";
import { RULE_SETS } from "../../../../../src/games/tanks/sim/rules.ts";
import { step } from "../../../../../src/games/tanks/sim/step.ts";
import { readStage } from "../../../../support/played-stages.ts";

/** A fresh match whose plan has only a boss, by default on that boss's own stage. */
export function bossAlone(boss, { stage = 5 * boss, seed = 1, players = 1, difficulty = "normal" } = {}) {
  const rules = RULE_SETS.frontline[difficulty];
  return create({
    rules,
    seed,
    cells: (stage.cells ? stage : readStage(stage)).cells,
    stageNumber: 5 * boss,
    plan: { ...planOf(rules, 5 * boss, players), roster: [] },
    players: Array(players).fill({ score: 0 }),
  });
}

/** Plays it with a bot in every seat, for four minutes at most. `watch` sees each tick. */
export function fight(state, watch) {
  const bots = state.players.map((_, seat) => createBot({ seat, reactionTicks: HUMAN_REACTION_TICKS }));
  while (state.outcome === "playing" && state.tick < 14_400) {
    const events = step(
      state,
      bots.map((bot) => bot(state)),
    );
    watch?.(events);
  }
  return state;
}
