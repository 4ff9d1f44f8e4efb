import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { bundled } from "./bundled.ts";

const ENTRY = "tests/games/defence/balance/entry.ts";
const PLANS = "tests/games/defence/balance/plans.json";
const HOUR = 3_600_000;

for (const difficulty of ["normal", "hard"]) {
  test(`tower defence: the patterns that win the most maps on ${difficulty}`, async () => {
    test.setTimeout(HOUR);
    const { PATTERN_PROOF, PATTERNS, patternsThatWin } = await bundled(ENTRY);
    const half = Math.floor(PATTERN_PROOF[difficulty].length / 2);
    const strongest = [...patternsThatWin(half - 1, difficulty, PATTERNS)];
    console.table(Object.fromEntries(strongest.map(([name, maps]) => [name, { maps: maps.join(" ") }])));
    expect(strongest.filter(([, maps]) => maps.length > half)).toEqual([]);
  });
}

// It starts from the kept plans, so each run keeps or betters them.
test("tower defence: search for the plans that the tests play", async () => {
  test.setTimeout(HOUR);
  const { MAPS, playPlan, searchMap } = await bundled(ENTRY);
  const kept = JSON.parse(readFileSync(PLANS, "utf8"));
  const plans = Object.assign({}, ...MAPS.map((_, index) => searchMap(index + 1, kept)));
  const results = Object.entries(plans).map(([key, plan]) => ({ key, ...playPlan(key, plan) }));
  const best = results.filter(({ key }) => key.endsWith("hard"));
  console.table(best.map(({ key, lives, main, used }) => ({ key, lives, main, used: used.join(" ") })));
  expect(results.filter(({ outcome }) => outcome !== "won")).toEqual([]);
  writeFileSync(PLANS, `${JSON.stringify(plans, null, 2)}\n`);
});
