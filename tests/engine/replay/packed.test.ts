import { openAsBlob } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ReplayError } from "../../../src/engine/replay/faults.ts";
import { readReplayFile } from "../../../src/engine/replay/read-file.ts";
import { fileInFragment } from "../../../src/engine/replay/link.ts";
import { NumberReader, NumberWriter } from "../../../src/engine/replay/packed/number-coder.ts";
import { CHAT_MESSAGE_LENGTH, replayFragment } from "../../../src/engine/replay/write-link.ts";
import { explain } from "../../../src/engine/words/explain.ts";
import { MAPS } from "../../../src/games/defence/maps/campaign.ts";
import { CAMPAIGN } from "../../../src/games/tanks/stages/campaign.ts";
import { busyDefenceMap, busyTankStage } from "./busy-people.ts";
import PINNED_LINKS from "./packed-links.json";
import { anyRun, record, recordBusyPlay } from "./runs.ts";

const open = (link) => readReplayFile(fileInFragment(link));
const bytesOf = async (link) => Buffer.from(await fileInFragment(link).arrayBuffer());
const versionOf = async (link) => (await bytesOf(link))[4];
const word = fc.oneof(fc.nat(120), fc.integer({ min: 0, max: 2 ** 32 - 1 }));

test("any run comes back the same from its packed link", () =>
  fc.assert(
    fc.asyncProperty(anyRun, async (run) => {
      const replay = record(run).replay();
      const link = await replayFragment(replay);
      expect([await versionOf(link), await open(link)]).toEqual([2, replay]);
    }),
    { seed: 6, numRuns: 25 },
  ));

test("so do any codes, orders and setups, packed or not", async () => {
  const entries = fc.array(fc.tuple(word, fc.oneof(fc.constant(0), fc.nat(5000))), { maxLength: 40 });
  const checksum = word.map((value) => value.toString(16).padStart(8, "0"));
  const part = fc
    .tuple(fc.json(), entries, fc.array(fc.oneof({ weight: 50, arbitrary: checksum }, fc.string())))
    .map(([setup, given, checksums]) => ({
      setup: JSON.parse(setup),
      codes: [7, ...given.map(([code]) => code)],
      holds: [1, ...given.map(([, hold]) => hold)],
      checksums,
    }));
  const anyReplay = fc.record({
    game: fc.string({ unit: "binary", maxLength: 10 }),
    parts: fc.array(part, { minLength: 1, maxLength: 3 }),
    cameraSwitches: fc.uniqueArray(word).map((list) => list.sort((one, other) => one - other)),
    practice: fc.boolean(),
  });
  const versions = [];
  await fc.assert(
    fc.asyncProperty(anyReplay, async (replay) => {
      const link = await replayFragment(replay);
      versions.push(await versionOf(link));
      expect(await open(link)).toEqual(replay);
    }),
    { seed: 7, numRuns: 100 },
  );
  expect(versions).toContain(1);
  expect(versions.filter((version) => version === 2).length).toBeGreaterThan(60);
});

test("any numbers are read as they were written, and no more than allowed", () =>
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom("one", "other"), word), { maxLength: 300 }), (numbers) => {
      const writer = new NumberWriter();
      for (const [kind, value] of numbers) writer.write(kind, value);
      const reader = new NumberReader(Uint8Array.from(writer.finish()), numbers.length);
      expect(numbers.map(([kind]) => [kind, reader.read(kind)])).toEqual(numbers);
      expect(() => reader.read("one")).toThrow("too many");
    }),
    { seed: 8, numRuns: 200 },
  ));

// These links are never made again. They hold their own rules and stages, so only a change of the packing breaks them.
test.each(Object.entries(PINNED_LINKS))("the packed link to %s still opens", async (name, link) => {
  const file = await openAsBlob(`tests/released/v1/replays/${name}`);
  expect([await versionOf(link), await open(link)]).toEqual([2, await readReplayFile(file)]);
});

describe("two busy minutes fit in a chat message, after an address of 200 characters", () => {
  const expectToFit = async (replay) =>
    expect((await replayFragment(replay)).length).toBeLessThan(CHAT_MESSAGE_LENGTH - 200);

  test.each(["standard", "arcade"])("on every stage under the %s rules", async (rules) => {
    for (let stage = 1; stage <= CAMPAIGN.length; stage++) await expectToFit(busyTankStage({ stage, rules }));
  });

  test("on every map", async () => {
    for (let map = 1; map <= MAPS.length; map++) await expectToFit(busyDefenceMap(map));
  });
});

test("a run that is too long to pack goes as its file, and one over the limits is refused", async () => {
  const replay = recordBusyPlay(30 * 3600).replay();
  const link = await replayFragment(replay);
  expect([await versionOf(link), await open(link)]).toEqual([1, replay]);
  const parts = [{ ...replay.parts[0], codes: [0], holds: [9 * 3600 * 60] }];
  expect(await replayFragment({ ...replay, parts }).catch(explain)).toContain("8 hours");
});

test("a packed link that is cut or changed says so", async () => {
  const link = await replayFragment(recordBusyPlay(700).replay());
  expect(await open(link.slice(0, -2)).catch(explain)).toContain("cut short");
  const bytes = await bytesOf(link);
  for (let at = 9; at < bytes.length; at++) {
    const changed = new Blob([Buffer.from(bytes).fill(bytes[at] ^ 4, at, at + 1)]);
    await expect(readReplayFile(changed)).rejects.toEqual(new ReplayError({ kind: "changed" }));
  }
});
