// The tower defence's simulation against the last release, in the same process.
import { expect, test } from "@playwright/test";
import * as present from "brick-and-steel/sim";
import { createRandom, pick, randomBelow } from "../../src/engine/core/random.ts";
import { bundled } from "./bundled.ts";
import { loadReleasedSim } from "./released-build.ts";

const TICKS = 300;
const ROUNDS = 15;
/** Airships launch the rest of the 500. */
const BEFORE_LAUNCHES = 410;

let released, siege;
test.beforeAll(
  async () => ([released, siege] = [await loadReleasedSim(), await bundled("tests/bench/siege.ts")]),
);

/** They take turns, and each one's best CPU time counts. Each `begin` returns what plays one tick. */
function microsecondsOf(begins) {
  const best = begins.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    begins.forEach((begin, index) => {
      const step = begin();
      const start = process.cpuUsage();
      for (let tick = 0; tick < TICKS; tick++) step();
      const { user, system } = process.cpuUsage(start);
      best[index] = Math.min(best[index], (user + system) / TICKS);
    });
  }
  return best;
}

test("defence: a tick with 60 towers and 500 enemies", () => {
  const rows = [
    ["released", released, false],
    ["the same match now", present, false],
    ["with all that is new", present, true],
  ];
  const matches = rows.map(([, sim, withAll]) => {
    const { map, orders } = siege.siegeOf(withAll ? BEFORE_LAUNCHES : 500, withAll);
    const match = sim.createMatch({ game: "defence", stage: map, seed: 1 });
    for (let tick = 0; tick < siege.FULL_TICK; tick++) match.step(tick ? [] : orders);
    return match;
  });
  const times = microsecondsOf(
    matches.map((match) => () => {
      const copy = match.clone();
      return () => copy.step([]);
    }),
  );
  console.table(
    rows.map(([name], index) => ({
      name,
      enemies: matches[index].snapshot().enemies.length,
      µs: +times[index].toFixed(1),
      "over released (aim 2)": +(times[index] / times[0]).toFixed(2),
    })),
  );
});

test("defence: ten times the enemies", () => {
  const { recordSiege, defenceRecording } = siege;
  const rowOf = (withAll) => {
    const states = [withAll ? BEFORE_LAUNCHES : 500, 5000].map(
      (enemies) => recordSiege(enemies, withAll).state,
    );
    const [few, many] = microsecondsOf(
      states.map((state) => () => {
        const copy = defenceRecording.copy(state);
        return () => defenceRecording.step(copy);
      }),
    );
    const enemies = states.map(({ enemies }) => enemies.length).join();
    return {
      enemies,
      µs: `${few.toFixed(0)}, ${many.toFixed(0)}`,
      "ratio (aim 12)": +(many / few).toFixed(1),
    };
  };
  console.table({ basic: rowOf(false), "with all that is new": rowOf(true) });
});

test("defence: random matches on maps 1 to 8 play as released", () => {
  const totals = { matches: 160, ticks: 0, events: 0 };
  for (let seed = 0; seed < totals.matches; seed++) {
    const random = createRandom(seed);
    const options = { game: "defence", stage: 1 + (seed % 8), seed, endless: seed % 5 === 0 };
    const [before, now] = [released, present].map((sim) => sim.createMatch(options));
    const commandOf = () => ({
      type: randomBelow(random, 60)
        ? pick(random, ["build", "upgrade", "upgrade", "aim"])
        : pick(random, ["sell", "call"]),
      slot: randomBelow(random, 16),
      tower: pick(random, ["legend", "rattler", "mortar", "frost", "rail", "flak"]),
      aim: pick(random, ["first", "last", "strongest", "nearest"]),
    });
    for (let tick = 1, isOver = false; !isOver; tick++, totals.ticks++) {
      const commands = tick === 600 ? [{ type: "call" }] : randomBelow(random, 8) ? [] : [commandOf()];
      const events = before.step(commands);
      totals.events += events.length;
      isOver = tick === 40_000 || events.some(({ type }) => type === "ended");
      const isDue = isOver || tick % 200 === 0;
      const seen = (match, ownEvents) =>
        JSON.stringify([ownEvents, isDue && [match.hash(), match.snapshot()]]);
      const [expected, actual] = [seen(before, events), seen(now, now.step(commands))];
      if (actual !== expected) expect(actual, `seed ${seed}, tick ${tick}`).toBe(expected);
    }
  }
  console.table(totals);
});
