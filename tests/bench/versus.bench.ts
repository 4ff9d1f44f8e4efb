import { expect, test } from "@playwright/test";
import { REACTION_TICKS } from "../../src/games/tanks/versus/bot/strengths.ts";
import { bundled } from "./bundled.ts";

test("versus: wins by side between equal bots, and between strengths", async () => {
  test.setTimeout(1_800_000);
  const { playRounds } = await bundled("tests/games/tanks/versus/play-rounds.ts");
  const { easy, normal, hard } = REACTION_TICKS;
  /** 250 ms. */
  const human = [15, 15];
  const results = {
    "1 v 1": playRounds(1000, human),
    "2 v 2": playRounds(300, human, { players: 4 }),
    "2 v 1": playRounds(100, human, { players: 3 }),
    "1 v 1, Arcade": playRounds(100, human, { rules: "arcade" }),
    "1 v 1, Frontline": playRounds(100, human, { rules: "frontline" }),
    "Hard v Normal": playRounds(100, [hard, normal]),
    "Normal v Easy": playRounds(100, [normal, easy]),
  };
  console.table(results);

  const shareOf = (name) => results[name].wins[0] / (results[name].wins[0] + results[name].wins[1]);
  expect(Math.abs(shareOf("1 v 1") - 0.5)).toBeLessThanOrEqual(0.05);
  expect(Math.abs(shareOf("2 v 2") - 0.5)).toBeLessThanOrEqual(0.08);
  expect(results["1 v 1"].overThreeMinutes).toBeLessThan(100);
  expect(Math.min(shareOf("Hard v Normal"), shareOf("Normal v Easy"))).toBeGreaterThan(0.7);
});
