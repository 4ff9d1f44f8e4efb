import { expect, test } from "vitest";
import { hashOf } from "../../../src/core/hash.ts";
import { createBot, HUMAN_REACTION_TICKS } from "../../../src/tanks/bot/bot.ts";
import { tankSetup } from "../../../src/tanks/setup.ts";
import { create } from "../../../src/tanks/sim/create.ts";
import { step } from "../../../src/tanks/sim/step.ts";
import { CAMPAIGN } from "../../../src/tanks/stages/campaign.ts";
import { blameFor, playMatch } from "./play-match.ts";
import { winRate } from "./win-rate.ts";

const STAGES = CAMPAIGN.map((_, index) => index + 1);

test.each(STAGES)("it wins stage %i", (stage) => {
  expect(winRate((seed) => playMatch({ stage, seed }), 4)).toBeGreaterThanOrEqual(0.75);
});

test("at a person's reaction time it wins stage 1 on Normal about 8 times in 10", () => {
  const rate = winRate((seed) => playMatch({ stage: 1, seed, reactionTicks: HUMAN_REACTION_TICKS }), 50);
  // Two standard errors either way, for this many matches.
  expect(rate).toBeGreaterThanOrEqual(0.68);
  expect(rate).toBeLessThanOrEqual(0.92);
});

test.each(STAGES)("on stage %i it never hits the base or its wall, alone or in a pair", (stage) => {
  const blamed = [];
  const watch = (_, events) => blamed.push(...blameFor(events));
  for (const reactionTicks of [0, HUMAN_REACTION_TICKS]) {
    for (const players of [1, 2])
      playMatch({ stage, difficulty: "hard", players, reactionTicks, seed: stage }, watch);
  }
  expect(blamed).not.toContain("player");
});

test("it leaves the state as it was, and needs no sight of the random generator", () => {
  const state = create(tankSetup({ stage: 1, seed: 3 }));
  const [bot, blindfolded] = [createBot(), createBot()];
  while (state.tick < 900) {
    const before = hashOf(state);
    const input = bot(state);
    expect(hashOf(state)).toBe(before);
    expect(blindfolded({ ...state, random: undefined })).toEqual(input);
    step(state, [input]);
  }
  expect(state.players[0].score).toBeGreaterThan(0);
});
