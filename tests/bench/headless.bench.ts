// The headless entry against the last release, built from the repository's history and run in the same process.
import { expect, test } from "@playwright/test";
import * as present from "brick-and-steel/sim";
import { chance, createRandom, pick, randomBelow } from "../../src/engine/core/random.ts";
import { LAST_STAGE } from "../support/played-stages.ts";
import { loadReleasedSim } from "./released-build.ts";

const RULES = ["standard", "arcade"];
const ROUNDS = 15;
const MOST_TICKS = 6000;
/** By now the field is full of tanks and bullets. */
const BUSY_TICK = 600;

let released;
test.beforeAll(async () => (released = await loadReleasedSim()));

/** The bot's inputs for one match. */
function takeOf(options) {
  const match = present.createMatch(options);
  const bot = present.createBot(match, { reactionMs: 0 });
  const inputs = [];
  const tidy = ({ move, fire }) => ({ move, fire });
  do inputs.push([tidy(bot())]);
  while (!match.step(inputs.at(-1)).some(({ type }) => type === "ended") && inputs.length < MOST_TICKS);
  return { options, inputs };
}

function play(sim, options, inputs) {
  const match = sim.createMatch(options);
  for (const input of inputs) match.step(input);
  return match;
}

/**
 * Each piece of work takes a few milliseconds. The two builds take turns at it, and each one's best CPU time counts,
 * so that neither is charged for a busy machine. `prepare(sim)` returns the work, which returns how many it did.
 */
function compare(pieces) {
  const runs = pieces.map((prepare) =>
    [released, present].map((sim) => ({ work: prepare(sim), best: Infinity })),
  );
  for (let round = 0; round < ROUNDS; round++) {
    for (const run of runs.flat()) {
      const start = process.cpuUsage();
      run.count = run.work();
      const { user, system } = process.cpuUsage(start);
      run.best = Math.min(run.best, user + system);
    }
  }
  const [before, now] = [0, 1].map((build) => {
    const sum = (field) => runs.reduce((total, pair) => total + pair[build][field], 0);
    return sum("best") / sum("count");
  });
  return {
    "released, µs": +before.toFixed(2),
    "now, µs": +now.toFixed(2),
    ratio: +(before / now).toFixed(2),
  };
}

test("headless: step, clone and hash", { tag: "@quick" }, () => {
  const stages = Array.from({ length: LAST_STAGE }, (_, index) => index + 1);
  const takes = RULES.map((rules) => stages.map((stage) => takeOf({ game: "tanks", rules, stage, seed: 1 })));
  const rows = {};
  for (const [index, rules] of RULES.entries()) {
    const playing =
      ({ options, inputs }) =>
      (sim) =>
      () => (play(sim, options, inputs), inputs.length);
    rows[`step, ${rules}`] = compare(takes[index].map(playing));
  }
  for (const method of ["clone", "hash", "snapshot"]) {
    const calling =
      ({ options, inputs }) =>
      (sim) => {
        const match = play(sim, options, inputs.slice(0, BUSY_TICK));
        const count = sim === released ? 10 : 100;
        return () => {
          for (let call = 0; call < count; call++) match[method]();
          return count;
        };
      };
    rows[method] = compare(takes.flat().map(calling));
  }
  console.table(rows);
});

test("headless: random Standard and Arcade matches play as released", () => {
  const totals = { matches: 600, ticks: 0, events: 0 };
  for (let seed = 0; seed < totals.matches; seed++) {
    const random = createRandom(seed);
    const rules = RULES[seed % 2];
    const rows = Array.from({ length: 26 }, () =>
      Array.from({ length: 26 }, () => pick(random, "..............###@~%--")).join(""),
    );
    const stage = chance(random, 25)
      ? released.parseStage(rows.join("\n"))
      : 1 + randomBelow(random, LAST_STAGE * (1 + (seed % 2)));
    const [players, difficulty] = [pick(random, [1, 2]), pick(random, ["easy", "normal", "hard"])];
    const options = { game: "tanks", rules, stage, seed, players, difficulty };
    const [before, now] = [released, present].map((sim) => sim.createMatch(options));
    // The bot takes power-ups and wins, which random players seldom do.
    const bots = Array.from(
      { length: players },
      (_, seat) => chance(random, 30) && present.createBot(now, { seat }),
    );

    let held = bots.map(() => ({ move: "up", fire: true }));
    for (let tick = 1, isOver = false; !isOver; tick++, totals.ticks++) {
      held = held.map((input, seat) => {
        if (bots[seat]) return bots[seat]();
        if (tick < 150 || randomBelow(random, 20)) return input;
        return { move: pick(random, [null, "up", "right", "down", "left"]), fire: chance(random, 70) };
      });
      const events = before.step(held);
      totals.events += events.length;
      isOver = tick === MOST_TICKS || events.some(({ type }) => type === "ended");
      const isDue = isOver || tick % 200 === 0;
      const seen = (match, ownEvents) =>
        JSON.stringify([ownEvents, isDue && [match.hash(), match.snapshot()]]);
      const [expected, actual] = [seen(before, events), seen(now, now.step(held))];
      if (actual !== expected) expect(actual, `seed ${seed}, tick ${tick}`).toBe(expected);
    }
  }
  console.table(totals);
});
