import { expect, test } from "@playwright/test";
import { playFrontline } from "../support/frontline-plays.ts";

const SEEDS = 50;

test("Frontline: the percentage that the bot wins at a person's reaction time, on Normal, from a fresh start", () => {
  test.setTimeout(1_800_000);
  const rows = {};
  for (let world = 0; world < 7; world++) {
    const rates = [1, 2, 3, 4, 5].map((place) => {
      const plays = Array.from(
        { length: SEEDS },
        (_, seed) => playFrontline(5 * world + place, seed).state.outcome,
      );
      return (100 * plays.filter((outcome) => outcome === "won").length) / SEEDS;
    });
    rows[`world ${world + 1}`] = { ...rates, mean: rates.reduce((sum, rate) => sum + rate) / rates.length };
    expect(Math.min(...rates), "every stage can be won").toBeGreaterThan(0);
  }
  console.table(rows);
});
