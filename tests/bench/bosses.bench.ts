import { test } from "@playwright/test";
import { BOSS_KINDS } from "../../src/games/tanks/sim/bosses/table.ts";
import { bossAlone, fight } from "../games/tanks/sim/bosses/fight.ts";

const FIGHTS = 100;
/** Apart from the low seeds, on which the bosses are tuned. */
const FIRST_SEED = 1001;

test("bosses: how often the bot beats each one alone, and in what time", () => {
  test.setTimeout(1_800_000);
  console.table(
    BOSS_KINDS.map((boss, index) => {
      const ends = Array.from({ length: FIGHTS }, (_, nth) =>
        fight(bossAlone(index + 1, { seed: FIRST_SEED + nth })),
      );
      const seconds = ends
        .filter(({ outcome }) => outcome === "won")
        .map(({ tick }) => Math.round(tick / 60))
        .sort((one, other) => one - other);
      return {
        boss,
        "won, %": (100 * seconds.length) / FIGHTS,
        "median s": seconds[seconds.length >> 1],
        stalled: ends.filter(({ outcome }) => outcome === "playing").length,
      };
    }),
  );
});
