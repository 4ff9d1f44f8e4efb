import { createBot } from "../../../src/tanks/bot/bot.ts";
import { tankSetup } from "../../../src/tanks/setup.ts";
import { create } from "../../../src/tanks/sim/create.ts";
import { step } from "../../../src/tanks/sim/step.ts";

/** Five minutes. A match that lasts longer has stalled, and is not a win. */
const MOST_TICKS = 18_000;

/** Plays a match with a bot in every seat. `watch` is given the state and the events after each tick. */
export function playMatch({ reactionTicks, ...options }, watch) {
  const state = create(tankSetup(options));
  const bots = state.players.map((_, seat) => createBot({ seat, reactionTicks }));
  while (state.outcome === "playing" && state.tick < MOST_TICKS) {
    const inputs = bots.map((bot) => bot(state));
    const events = step(state, inputs);
    watch?.(state, events);
  }
  return state;
}
