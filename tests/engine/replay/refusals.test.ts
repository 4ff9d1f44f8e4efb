import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ReplayError } from "../../../src/engine/replay/faults.ts";
import { writeReplayFile } from "../../../src/engine/replay/file.ts";
import { readReplayFile } from "../../../src/engine/replay/read-file.ts";
import { fileInFragment, fragmentOf } from "../../../src/engine/replay/link.ts";
import { checkReplay } from "../../../src/engine/runner/seekable-replay.ts";
import { explain } from "../../../src/engine/words/explain.ts";
import { tankRecording } from "../../../src/games/tanks/recording.ts";
import { tankSetup } from "../../../src/games/tanks/setup.ts";
import { startRecorder } from "../runner/recorder.ts";
import { recordBusyPlay } from "./runs.ts";

const REPLAY = recordBusyPlay(700).replay();
const [PART] = REPLAY.parts;
const BYTES = Buffer.from(await (await writeReplayFile(REPLAY)).arrayBuffer());
const LINK = await fragmentOf(new Blob([BYTES]));

const open = async (...pieces) => checkReplay(tankRecording, await readReplayFile(new Blob(pieces)));
const withByte = (at, value) => Buffer.from(BYTES).fill(value, at, at + 1);

/** A well-formed file round any content. */
function fileOf(content) {
  const body = gzipSync(typeof content === "string" ? content : JSON.stringify(content));
  const head = Buffer.from(BYTES.subarray(0, 9));
  head.writeUInt32BE(body.length, 5);
  return Buffer.concat([head, body]);
}
const withPart = (changes) => fileOf({ ...REPLAY, parts: [{ ...PART, ...changes }] });

test.each([
  ["nothing", "", "empty"],
  ["a picture", "\x89PNG\r\n", "not a Brick & Steel replay"],
  ["half a head", BYTES.subarray(0, 6), "cut short"],
  ["a missing last byte", BYTES.subarray(0, -1), "cut short"],
  ["a changed byte", withByte(60, BYTES[60] ^ 1), "changed after it was saved"],
  ["a newer version", withByte(4, 200), "newer version of the game (format 200)"],
  ["a large file", Buffer.concat([BYTES, Buffer.alloc(1e6)]), "the limit is 1 MB as a file"],
  ["one that unpacks large", fileOf(" ".repeat(9e6)), "the limit is 8 MB unpacked"],
  ["a long one", withPart({ codes: [0], holds: [8 * 3600 * 60 + 1] }), "the limit is 8 hours"],
  ["many stages", fileOf({ ...REPLAY, parts: Array(1001).fill(PART) }), "the limit is 1000 stages"],
  ["many orders", withPart({ codes: Array(20_001).fill(0), holds: Array(20_001).fill(0) }), "20000 orders"],
  ["deep nesting", fileOf("[".repeat(1e5) + "]".repeat(1e5)), "damaged"],
  ["a missing field", fileOf({ ...REPLAY, cameraSwitches: undefined }), "damaged, at cameraSwitches"],
  ["camera switches out of order", fileOf({ ...REPLAY, cameraSwitches: [5, 5] }), "at cameraSwitches"],
  ["a stage of the wrong size", withPart({ setup: { ...PART.setup, cells: [0] } }), "its stage or its rules"],
  [
    "another seed",
    withPart({ setup: { ...PART.setup, seed: 2 } }),
    "plays differently from how it was recorded, by 0:05",
  ],
  ["an edited last input", withPart({ holds: PART.holds.with(-1, 30) }), "plays differently"],
  ["no checksums", withPart({ checksums: [] }), "plays differently"],
])("%s is refused with its cause", async (_, bytes, cause) => {
  await expect(open(bytes)).rejects.toBeInstanceOf(ReplayError);
  expect(await open(bytes).catch(explain)).toContain(cause);
});

test("inputs that go on after the outcome are refused", async () => {
  const recorder = startRecorder(tankRecording, tankSetup({ stage: 1, seed: 1 }));
  while (recorder.state.outcome === "playing") recorder.step([{ move: "right", fire: true }]);
  const replay = recorder.replay();
  await open(fileOf(replay));
  replay.parts[0].holds[0]++;
  expect(await open(fileOf(replay)).catch(explain)).toContain("plays differently");
});

test("what could not be read back is not written", async () => {
  const parts = [{ ...PART, codes: [0], holds: [9 * 3600 * 60] }];
  expect(await writeReplayFile({ ...REPLAY, parts }).catch(explain)).toContain("8 hours");
});

test("a line end that an editor added makes no difference", async () => {
  expect((await open(BYTES, "\r\n")).data).toEqual(REPLAY);
});

describe("a link", () => {
  test.each([
    ["wrapped by mail", LINK.replace(/.{70}/g, "$&%0D%0A")],
    ["with spaces", LINK.replace(/.{70}/g, "$& ")],
    ["at the end of a sentence", `${LINK}).`],
    ["with a tracker", `${LINK}&from=chat`],
    ["with its dashes escaped", LINK.replaceAll("-", "%2D")],
  ])("%s opens", async (_, link) => {
    expect(await readReplayFile(fileInFragment(link))).toEqual(REPLAY);
  });

  test.each([1, 2, 3, 4, 200])("that lacks %i letters is cut short", async (letters) => {
    expect(await readReplayFile(fileInFragment(LINK.slice(0, -letters))).catch(explain)).toContain(
      "cut short",
    );
  });

  test("to something else is left alone, and a huge one is refused", () => {
    expect(fileInFragment("#top")).toBeUndefined();
    expect(() => fileInFragment(LINK.padEnd(1.4e6, "A"))).toThrow(
      new ReplayError({ kind: "fileTooLarge", megabytes: 1 }),
    );
  });
});

describe("mangling gives the same run or a ReplayError", () => {
  const survives = (bytes) =>
    open(bytes).then(
      ({ length }) => length === 700,
      (error) => error instanceof ReplayError,
    );

  test("of the bytes", () =>
    fc.assert(
      fc.asyncProperty(fc.nat(BYTES.length), fc.nat(20), fc.uint8Array({ maxLength: 20 }), (at, cut, added) =>
        survives(Buffer.concat([BYTES.subarray(0, at), added, BYTES.subarray(at + cut)])),
      ),
      { seed: 4, numRuns: 300 },
    ));

  test("of the content", () => {
    const value = fc.oneof(fc.nat(200), fc.nat(4000), fc.integer(), fc.jsonValue({ maxDepth: 1 }));
    const pick = (object) => fc.constantFrom(...Object.keys(object));
    const { setup } = PART;
    const mangled = fc.oneof(
      fc.tuple(pick(REPLAY), value).map(([key, bad]) => fileOf({ ...REPLAY, [key]: bad })),
      fc.tuple(pick(PART), value).map(([key, bad]) => withPart({ [key]: bad })),
      fc
        .tuple(fc.constantFrom("codes", "holds"), fc.nat(20), value)
        .map(([key, at, bad]) => withPart({ [key]: PART[key].with(at, bad) })),
      fc.tuple(pick(setup), value).map(([key, bad]) => withPart({ setup: { ...setup, [key]: bad } })),
      fc
        .tuple(pick(setup.rules), value)
        .map(([key, bad]) => withPart({ setup: { ...setup, rules: { ...setup.rules, [key]: bad } } })),
    );
    return fc.assert(fc.asyncProperty(mangled, survives), { seed: 5, numRuns: 500 });
  });
});
