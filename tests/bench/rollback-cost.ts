import { createRandom, pick } from "../../src/engine/core/random.ts";
import { PredictedMatch } from "../../src/engine/net/predicted-match.ts";
import { SteppedMatch } from "../../src/engine/runner/stepped-match.ts";
import { createBot } from "../../src/games/tanks/bot/bot.ts";
import "../../src/games/tanks/later-modes.ts";
import { tankRecording } from "../../src/games/tanks/recording.ts";
import { tankSetup } from "../../src/games/tanks/setup.ts";

const DEPTH = 12;

/** The ms that each rollback of 12 ticks takes, and each plain 12 ticks, in four bots' fights on every stage. */
export function timeRollbacks(rules) {
  const [rollbacks, plain] = [[], []];
  const random = createRandom(1);
  for (let stage = 1; stage <= 35; stage++) {
    const state = tankRecording.create(tankSetup({ stage, seed: stage, rules, players: 4 }));
    const predicted = new PredictedMatch(tankRecording, new SteppedMatch(tankRecording, state, undefined));
    const bots = [0, 1, 2, 3].map((seat) => createBot({ seat, reactionTicks: 15 }));
    while (state.tick < 1800 && !state.ending) {
      const inputs = bots.map((bot) => bot(state));
      predicted.confirmTick(tankRecording.inputs.encode(inputs));
      while (predicted.guessedTicks < DEPTH) predicted.guess(new Map([[0, pick(random, inputs)]]));
      if (state.tick % 6 > 0) continue;
      const copy = tankRecording.copy(state);
      const startMs = performance.now();
      predicted.correct();
      const middleMs = performance.now();
      for (let tick = 0; tick < DEPTH; tick++) tankRecording.step(copy, inputs);
      rollbacks.push(middleMs - startMs);
      plain.push(performance.now() - middleMs);
    }
  }
  return { rollbacks, plain };
}
