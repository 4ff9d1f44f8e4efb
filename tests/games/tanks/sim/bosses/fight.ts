import { createBot, HUMAN_REACTION_TICKS } from "../../../../../src/games/tanks/bot/bot.ts";
import { tankSetup } from "../../../../../src/games/tanks/setup.ts";
import { create } from "../../../../../src/games/tanks/sim/create.ts";
import { step } from "../../../../../src/games/tanks/sim/step.ts";

/** A fresh match whose plan has only a boss, by default on that boss's own stage. */
export function bossAlone(boss, options = {}) {
  const setup = tankSetup({ rules: "frontline", stage: 5 * boss, seed: 1, ...options });
  return create({ ...setup, plan: { ...setup.plan, roster: [], boss } });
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
