import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hashOf } from "../../../src/engine/core/hash.ts";
import { writeReplayFile } from "../../../src/engine/replay/file.ts";
import { readReplayFile } from "../../../src/engine/replay/read-file.ts";
import { fileInFragment, fragmentOf } from "../../../src/engine/replay/link.ts";
import { checkReplay } from "../../../src/engine/runner/seekable-replay.ts";
import { tankRecording } from "../../../src/games/tanks/recording.ts";
import { tankSetup } from "../../../src/games/tanks/setup.ts";
import { recorderOn, startRecorder } from "../runner/recorder.ts";
import { anyRun, record, recordBusyPlay } from "./runs.ts";

const SEEDED = { seed: 3, numRuns: 25 };

test("any run survives its file and its link, and plays to the same hash", () =>
  fc.assert(
    fc.asyncProperty(anyRun, async (run) => {
      const recorder = record(run);
      const link = await fragmentOf(await writeReplayFile(recorder.replay()));
      const replay = await readReplayFile(fileInFragment(link));
      expect(replay).toEqual(recorder.replay());
      const checked = await checkReplay(tankRecording, replay);
      expect([checked.length, hashOf(checked.end)]).toEqual([recorder.position, hashOf(recorder.state)]);
    }),
    SEEDED,
  ));

test("seeking to a tick equals playing to it", () =>
  fc.assert(
    fc.asyncProperty(anyRun, async (run) => {
      const seen = new Map();
      const recorder = record(run, ({ position, state }) => {
        if (position % 97 === 0 || position % 600 <= 1) seen.set(position, hashOf(state));
      });
      const checked = await checkReplay(tankRecording, recorder.replay());
      for (const [position, hash] of [...seen].reverse())
        expect(hashOf(checked.runnerAt(position).state)).toBe(hash);
    }),
    SEEDED,
  ));

test("a run taken over at any tick records a true replay, and leaves the first as it was", () =>
  fc.assert(
    fc.asyncProperty(anyRun, fc.oneof(fc.nat(1500), fc.constantFrom(0, 300, 600)), async (run, position) => {
      const checked = await checkReplay(tankRecording, record(run).replay());
      const before = hashOf(checked.data);
      const recorder = recorderOn(checked.logUpTo(position));
      for (let tick = 0; tick < 350; tick++) recorder.step([{ move: "up", fire: tick % 2 === 0 }]);
      expect(hashOf((await checkReplay(tankRecording, recorder.replay())).end)).toBe(hashOf(recorder.state));
      expect(hashOf(checked.data)).toBe(before);
    }),
    SEEDED,
  ));

test("three minutes of a busy person's play take under 5 kB", async () => {
  const replay = recordBusyPlay(180 * 60).replay();
  expect(replay.parts[0].codes.length).toBeGreaterThan(180 * 10);
  expect((await writeReplayFile(replay)).size).toBeLessThan(5000);
});

test("kills, losses and new stages are marked at their ticks", async () => {
  const recorder = startRecorder(tankRecording, tankSetup({ stage: 1, seed: 1 }));
  const expected = [];
  for (const move of ["up", "right"]) {
    while (recorder.state.outcome === "playing") {
      for (const { type, side } of recorder.step([{ move, fire: true }])) {
        const kind =
          type === "baseRuined" ? "loss" : type === "tankDestroyed" && (side === "enemy" ? "kill" : "loss");
        if (kind) expected.push({ position: recorder.position, kind });
      }
    }
    if (move === "up") expected.push({ position: recorder.position, kind: "part" });
    recorder.nextStage(tankSetup({ stage: 2, seed: 1 }));
  }
  expect(new Set(expected.map(({ kind }) => kind)).size).toBe(3);
  expect((await checkReplay(tankRecording, recorder.replay())).marks).toEqual(expected);
});

test("a camera that is switched and switched back within a tick leaves no trace", () => {
  const recorder = recordBusyPlay(10);
  for (const tilted of [true, true, false]) recorder.noteCamera(tilted);
  recorder.step([]);
  recorder.noteCamera(true);
  expect(recorder.replay().cameraSwitches).toEqual([11]);
});

describe("a game that takes orders", () => {
  const adding = {
    name: "adding",
    readSetup: (setup) => setup,
    create: () => ({ tick: 0, outcome: "playing", rate: 0, sum: 0 }),
    step: (state) => (state.tick++, (state.sum += state.rate), []),
    obey: (state, rate) => ((state.rate = rate), []),
    seats: 1,
    inputs: { encode: () => 0, decode: () => [] },
    orders: { encode: (rate) => rate, decode: (code) => code },
    facts: (state) => state,
    markOf: () => undefined,
  };

  test("replays them between the same ticks, first and last included", async () => {
    const recorder = startRecorder(adding, {});
    for (const [rate, ticks] of [
      [2, 0],
      [1, 300],
      [0, 0],
      [5, 10],
      [7, 0],
    ]) {
      recorder.order(rate);
      for (let tick = 0; tick < ticks; tick++) recorder.step();
    }
    const checked = await checkReplay(adding, recorder.replay());
    expect(checked.end).toEqual({ tick: 310, outcome: "playing", rate: 7, sum: 350 });
    expect(checked.runnerAt(300).state).toMatchObject({ rate: 5, sum: 300 });
  });
});
