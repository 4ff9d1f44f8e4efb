import { expect, it } from "vitest";
import { hashOfState } from "../../../../src/engine/core/hash.ts";
import { tankSetup } from "../../../../src/games/tanks/setup.ts";
import { create } from "../../../../src/games/tanks/sim/create.ts";
import { step } from "../../../../src/games/tanks/sim/step.ts";
import { createVersusBot } from "../../../../src/games/tanks/versus/bot/bot.ts";
import { REACTION_TICKS } from "../../../../src/games/tanks/versus/bot/strengths.ts";
import { playRound, playRounds } from "./play-rounds.ts";

const { easy, normal, hard } = REACTION_TICKS;

it.each([0, 1])(
  "in seat %i it beats a player who does nothing, but not at once, and only reads the state",
  (seat) => {
    const state = create(tankSetup({ mode: "versus", stage: 2 + seat, seed: 1 }));
    const bot = createVersusBot({ seat, reactionTicks: normal });
    while (!state.ending) {
      const before = state.tick % 50 === 0 && hashOfState(state);
      const input = bot(state);
      if (before) expect(hashOfState(state)).toBe(before);
      step(state, seat === 0 ? [input] : [{}, input]);
    }
    expect(state.versus?.winner).toBe(seat);
    expect(state.tick / 60).toSatisfy((seconds) => seconds > 8 && seconds < 60);
  },
);

it("a seed always gives the same round, and another seed another", () => {
  const roundOf = (seed) => playRound({ stage: 1, seed }, [hard, hard]);
  const first = roundOf(1);
  expect(roundOf(1)).toEqual(first);
  expect(roundOf(2)).not.toEqual(first);
});

// `tests/bench/versus.bench.ts` has samples that are large enough to hold the sides to 45-55%.
it("each side wins rounds between equal bots, and the stronger wins most against the weaker", () => {
  const equal = playRounds(8, [hard, hard]);
  expect(Math.min(...equal.wins)).toBeGreaterThanOrEqual(2);
  expect(equal.medianSeconds).toBeLessThan(90);
  expect(playRounds(8, [easy, hard]).wins[1]).toBeGreaterThanOrEqual(7);
});
