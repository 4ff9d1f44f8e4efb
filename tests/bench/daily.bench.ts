import { test } from "@playwright/test";
import { LAST_STAGE } from "../support/played-stages.ts";

const DAYS = 182;
/** Half an hour. A match that lasts longer has stalled. */
const MOST_TICKS = 108_000;

/** The built entry, since only the build can read the built-in stages. */
const loadSim = () => import(new URL("../../lib/sim.js", import.meta.url).href);

function play({ createBot, createMatch }, options) {
  const match = createMatch(options);
  const bots = match.snapshot().players.map((_, seat) => createBot(match, { seat, reactionMs: 250 }));
  for (let tick = 0; tick < MOST_TICKS; tick++)
    if (match.step(bots.map((bot) => bot())).some(({ type }) => type === "ended")) break;
  return match.snapshot();
}

test("survival: the wave in which bots fall, once on each built-in stage", async () => {
  test.setTimeout(1_800_000);
  const sim = await loadSim();
  const parties = [
    ["easy", 1],
    ["normal", 1],
    ["hard", 1],
    ["normal", 2],
    ["normal", 4],
  ];
  console.table(
    parties.map(([difficulty, players]) => {
      const waves = Array.from({ length: LAST_STAGE }, (_, seed) => {
        return play(sim, { game: "tanks", mode: "survival", stage: seed + 1, seed, difficulty, players })
          .wave;
      }).sort((one, other) => one - other);
      const [least, median, most] = [waves[0], waves[waves.length >> 1], waves.at(-1)];
      return {
        difficulty,
        players,
        least,
        median,
        most,
        from4To12: waves.filter((wave) => wave >= 4 && wave <= 12).length,
      };
    }),
  );
});

test("daily stage: the days that the bot wins, from the start of 2027", async () => {
  test.setTimeout(1_800_000);
  const sim = await loadSim();
  const days = Array.from({ length: DAYS }, (_, index) =>
    new Date(Date.UTC(2027, 0, 1 + index)).toISOString().slice(0, 10),
  );
  const outcomes = days.map((day) => play(sim, sim.dailySetup(day)).outcome);
  console.table({
    won: outcomes.filter((outcome) => outcome === "won").length,
    stalled: outcomes.filter((outcome) => outcome === "playing").length,
    days: DAYS,
  });
});
