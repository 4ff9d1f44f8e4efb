import { test } from "@playwright/test";
import { createBot, HUMAN_REACTION_TICKS } from "../../src/games/tanks/bot/bot.ts";
import { create } from "../../src/games/tanks/sim/create.ts";
import { RULE_SETS } from "../../src/games/tanks/sim/rules.ts";
import { step } from "../../src/games/tanks/sim/step.ts";
import { LAST_STAGE, readStage } from "../support/played-stages.ts";
import { winRate } from "../games/tanks/bot/win-rate.ts";

const SEEDS = 50;
/** Five minutes. A match that lasts longer has stalled, and counts as lost. */
const MOST_TICKS = 18_000;

function play(rules, number, seed) {
  const { cells, enemies } = readStage(number);
  const state = create({
    rules,
    seed,
    cells,
    enemies,
    stageNumber: number,
    pace: number,
    players: [{ score: 0 }],
  });
  const bot = createBot({ reactionTicks: HUMAN_REACTION_TICKS });
  while (state.outcome === "playing" && state.tick < MOST_TICKS) step(state, [bot(state)]);
  return state;
}

test("tank battle: the percentage that the bot loses at a person's reaction time, on Normal", () => {
  test.setTimeout(1_800_000);
  const rows = {};
  for (let number = 1; number <= LAST_STAGE; number++) {
    const [standard, arcade] = ["standard", "arcade"].map((name) =>
      Math.round(100 * (1 - winRate((seed) => play(RULE_SETS[name].normal, number, seed), SEEDS))),
    );
    rows[number] = { name: readStage(number).name, standard, arcade, mean: (standard + arcade) / 2 };
  }
  console.table(rows);
});
