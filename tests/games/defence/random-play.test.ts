import fc from "fast-check";
import { expect, test } from "vitest";
import { hashOf } from "../../../src/engine/core/hash.ts";
import { writeReplayFile } from "../../../src/engine/replay/file.ts";
import { readReplayFile } from "../../../src/engine/replay/read-file.ts";
import { checkReplay } from "../../../src/engine/runner/seekable-replay.ts";
import { defenceRecording } from "../../../src/games/defence/recording.ts";
import { defenceSetup } from "../../../src/games/defence/setup.ts";
import { MAPS } from "../../../src/games/defence/maps/campaign.ts";
import { rangeOf, weaponOf } from "../../../src/games/defence/sim/guns.ts";
import { FEATURES } from "../../../src/games/defence/sim/map.ts";
import { POWER_NAMES } from "../../../src/games/defence/sim/powers/table.ts";
import { ENEMY_KINDS, TOWER_KINDS } from "../../../src/games/defence/sim/rules.ts";
import { AIMS, DIFFICULTIES, isJammed } from "../../../src/games/defence/sim/state.ts";
import { create, step } from "../../../src/games/defence/sim/step.ts";
import { createMatch } from "../../../src/sim.ts";
import { startRecorder } from "../../engine/runner/recorder.ts";
import { distanceTo, PLAIN } from "./scenario.ts";

/** Every enemy and feature at once, with money for specialists. */
const EVERYTHING = {
  ...PLAIN,
  night: true,
  features: FEATURES.map((kind, index) => ({ kind, at: [500 + 300 * index, 480] })),
  slots: Array.from({ length: 16 }, (_, index) => [300 + 90 * index, index % 2 ? 380 : 620]),
  waves: Array(2).fill(ENEMY_KINDS.map((kind) => ({ kind }))),
  lives: 200,
};

const slot = fc.nat(15);
const command = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({ type: fc.constant("build"), slot, tower: fc.constantFrom(...TOWER_KINDS) }),
  },
  { weight: 3, arbitrary: fc.record({ type: fc.constantFrom("upgrade", "sell"), slot }) },
  { weight: 8, arbitrary: fc.record({ type: fc.constant("upgrade"), slot: fc.nat(3), branch: fc.nat(1) }) },
  fc.record({
    type: fc.constant("power"),
    power: fc.constantFrom(...POWER_NAMES),
    x: fc.double({ min: -50, max: 1970, noNaN: true }),
    y: fc.nat(1100),
  }),
  fc.record({ type: fc.constant("aim"), slot, aim: fc.constantFrom(...AIMS) }),
  { weight: 2, arbitrary: fc.constant({ type: "call" }) },
);
const options = fc.record({
  stage: fc.oneof(fc.integer({ min: 1, max: MAPS.length }), fc.constant(EVERYTHING)),
  difficulty: fc.constantFrom(...DIFFICULTIES),
  seed: fc.integer(),
  endless: fc.boolean(),
});
const turns = fc.array(fc.tuple(fc.array(command, { maxLength: 3 }), fc.integer({ min: 1, max: 200 })), {
  minLength: 15,
  maxLength: 40,
});

/** Plays the turns, and throws at the first rule that is broken. Returns the types of event that it saw. */
function playChecked(options, turns, play = step) {
  const state = create(defenceSetup(options));
  const { map, rules } = state.setup;
  const check = (holds, fault) => {
    if (!holds) throw new Error(`Tick ${state.tick}: ${fault}`);
  };
  const [seen, onField] = [new Set(), new Set()];
  let [money, leaks] = [map.money, 0];
  for (const [commands, ticks] of turns) {
    for (let tick = 0; tick < ticks; tick++) {
      const events = play(state, tick ? [] : commands);
      for (const { type, enemy, price = 0, refund = 0, reward = 0, bonus = 0 } of events) {
        seen.add(type);
        money += refund + reward + bonus - price;
        if (type === "entered") onField.add(enemy);
        if (type === "killed" || type === "leaked") check(onField.delete(enemy), "an enemy ended twice");
        if (type === "leaked") leaks++;
      }
      for (const { route, x, y } of state.enemies)
        check(distanceTo(map.routes[route], x / 9, y / 9) <= 0.1, "an enemy is off its route");
      check(money >= 0, "money is negative");
      check(money === state.money, "money does not add up");
    }
    check(state.enemies.map(({ id }) => id).join() === [...onField].join(), "an enemy has no event");
    for (const tower of state.outcome === "playing" ? state.towers : []) {
      const canHit = (enemy) =>
        enemy.status?.sight !== 0 &&
        Math.hypot(enemy.x - tower.x, enemy.y - tower.y) <=
          Math.min(9 * rangeOf(rules, tower), enemy.status?.sight ?? Infinity) &&
        weaponOf(rules, tower).hits !== (enemy.flies ? "ground" : "air");
      const isBusy = !isJammed(state, tower) && state.enemies.some(canHit);
      check((tower.target !== 0) === isBusy, "a tower has the wrong target");
    }
    check(state.lives === Math.max(0, map.lives - leaks), "lives do not add up");
  }
  return seen;
}

test("money adds up and is never negative, each enemy ends once and keeps to its route, and no tower idles in a fight", () => {
  const seen = [];
  const holds = fc.property(
    options,
    turns,
    (options, turns) => void seen.push(...playChecked(options, turns)),
  );
  fc.assert(holds, { seed: 6, numRuns: 60 });
  expect(seen).toEqual(
    expect.arrayContaining([
      "sold",
      "upgraded",
      "killed",
      "leaked",
      "refused",
      "ended",
      "powerArrived",
      "jammed",
      "split",
    ]),
  );
});

test.each([
  ["an enemy ended twice", (_, events) => events.push({ type: "killed", enemy: 99 })],
  ["an enemy is off its route", ({ enemies }) => (enemies[0].x += 9)],
  ["an enemy is off its route", ({ enemies }) => (enemies[0].x = NaN)],
  ["money is negative", (state, events) => events.push({ type: "built", price: state.money + 1 })],
  ["money does not add up", (state) => state.money++],
  ["an enemy has no event", ({ enemies }) => enemies.pop()],
  ["a tower has the wrong target", ({ towers }) => (towers[0].target = towers[0].target ? 0 : 1)],
  ["lives do not add up", (state) => state.lives--],
])("those checks notice when %s", (fault, spoil) => {
  const faultyStep = (state, commands) => {
    const events = step(state, commands);
    if (state.tick === 50) spoil(state, events);
    return events;
  };
  const oneTower = [[[{ type: "build", slot: 0, tower: "legend" }], 50]];
  playChecked({ stage: 1, seed: 1 }, oneTower);
  expect(() => playChecked({ stage: 1, seed: 1 }, oneTower, faultyStep)).toThrow(fault);
});

test("a match goes on the same from a copy, and from JSON, as a page's does after a rollback or a late join", () => {
  const holds = fc.property(turns, (turns) => {
    const state = create(defenceSetup({ stage: EVERYTHING, seed: 1 }));
    for (const [commands, ticks] of turns) {
      const others = [defenceRecording.copy(state), JSON.parse(JSON.stringify(state))];
      for (const each of [state, ...others])
        for (let tick = 0; tick < ticks; tick++) step(each, tick ? [] : commands);
      expect(others.map(hashOf)).toEqual([hashOf(state), hashOf(state)]);
    }
  });
  fc.assert(holds, { seed: 8, numRuns: 5 });
});

test("a replay cannot start at a wave that its map lacks", () => {
  const setup = defenceSetup({ stage: EVERYTHING, seed: 1 });
  expect(defenceRecording.readSetup({ ...setup, firstWave: 2 }).firstWave).toBe(2);
  expect(() => defenceRecording.readSetup({ ...setup, firstWave: 3 })).toThrow();
});

test("orders given in pauses replay to the hash that the headless entry gives", () =>
  fc.assert(
    fc.asyncProperty(options, turns, async (options, turns) => {
      const recorder = startRecorder(defenceRecording, defenceSetup(options));
      const match = createMatch({ game: "defence", ...options });
      for (const [commands, ticks] of turns) {
        for (const each of commands) recorder.order(each);
        for (let tick = 0; tick < ticks; tick++) {
          recorder.step();
          match.step(tick ? [] : commands);
        }
      }
      const checked = await checkReplay(
        defenceRecording,
        await readReplayFile(await writeReplayFile(recorder.replay())),
      );
      expect(hashOf(checked.end)).toBe(match.hash());
      expect(hashOf(checked.runnerAt(checked.length).state)).toBe(match.hash());
    }),
    { seed: 7, numRuns: 20 },
  ));
