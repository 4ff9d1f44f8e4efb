import { expect, test } from "vitest";
import { writeReplayFile } from "../../../../src/engine/replay/file.ts";
import { readReplayFile } from "../../../../src/engine/replay/read-file.ts";
import { fileInFragment } from "../../../../src/engine/replay/link.ts";
import { replayFragment } from "../../../../src/engine/replay/write-link.ts";
import { MatchLog } from "../../../../src/engine/runner/match-log.ts";
import { SIMULATIONS } from "../../../../src/games/simulations.ts";
import { convert } from "../../../../src/games/tanks/convert.ts";
import { nextSetup } from "../../../../src/games/tanks/play/progress.ts";
import { stageKey } from "../../../../src/games/tanks/play/stage-list.ts";
import { tankRecording } from "../../../../src/games/tanks/recording.ts";
import { tankSetup } from "../../../../src/games/tanks/setup.ts";
import { WORLD_NAMES, worldOf } from "../../../../src/games/tanks/stages/world-names.ts";
import { verify } from "../../../../src/server/verify.ts";
import { createMatch, formatStage, parseStage } from "../../../../src/sim.ts";
import { playStage } from "../../../support/played-stages.ts";
import { expectNotes, importFiles, read, STAGE } from "../import/samples.ts";
import { cArray, csv, pictureOf } from "../import/writers.ts";

const ROWS = pictureOf(STAGE).join("\n");
const INPUTS = playStage(1, 1, undefined, 1300).inputs;

function replayOf(setup) {
  const log = new MatchLog(tankRecording, setup);
  for (const input of INPUTS)
    if (log.state.outcome === "playing") tankRecording.step(log.state, log.addTick([input]));
  return log.replay();
}

test.each([
  "world: harbour",
  "World:Harbor",
  "  WORLD  =  HARBOUR  ",
  "world：ｈａｒｂｏｕｒ",
  'world: "Harbour".',
  "world:,harbour,,,",
  "world: snow\nworld: harbour",
])("%j names the harbour, and is written plainly", (line) => {
  expect(formatStage(parseStage(`name: A\n${line}\n${ROWS}`))).toBe(`name: A\nworld: harbour\n${ROWS}\n`);
});

test.each([
  ["stage text", ROWS],
  ["a CSV", csv(STAGE)],
  ["a C array", cArray(STAGE)],
])("%s takes a world, and an unknown one costs only a note", async (_, grid) => {
  const known = await read(`World: Snow\n${grid}`);
  expect([known.stage.world, known.notes]).toEqual(["snow", []]);
  const unknown = await read(`world: Mars\n${grid}`);
  expect(unknown.stage).toStrictEqual((await read(grid)).stage);
  expectNotes(unknown, 'There is no world "Mars"');
  expectNotes(await read(`world:\n${grid}`));
});

test("convert prints the world, and remarks on an unknown one", async () => {
  const file = new File([`name: A\nworld: Night\n${ROWS}\nname: B\nworld: 1-1\n${ROWS}`], "two");
  expect(await convert(file, new Map())).toEqual({
    text: `name: A\nworld: night\n${ROWS}\n\nname: B\n${ROWS}`,
    remarks: [expect.stringMatching(/^two \(B\): There is no world "1-1".* town, desert/)],
  });
});

test.each([
  ["name: A|ROWS||world: snow|name: B|ROWS", [undefined, "snow"]],
  ["name: A|ROWS|world: snow||name: B|ROWS", ["snow", undefined]],
  ["name: A|ROWS|pack: P|world: snow||name: B|ROWS", [undefined, "snow"]],
  ["world: town|name: A|ROWS|world: snow|name: B|ROWS|world: night|name: C|ROWS", ["town", "snow", "night"]],
  ["name: A|ROWS||enemies: 20 fast|world: snow|name: B|ROWS", [undefined, "snow"]],
  ["name: A|ROWS|enemies: 20 fast|world: snow|name: B|ROWS|world: town", ["snow", "town"]],
])("in %s, each world goes to its own stage", async (lines, worlds) => {
  const { stages } = await importFiles({ many: lines.replaceAll("|", "\n").replaceAll("ROWS", ROWS) });
  expect(stages.map(({ stage }) => stage.world)).toEqual(worlds);
  // The enemies stay with the world that they stand beside.
  expect(stages.filter(({ stage }) => stage.enemies && stage.world !== "snow")).toEqual([]);
});

test.each(["standard", "arcade"])(
  "no world changes a match or its best score under the %s rules",
  (rules) => {
    const outcomeIn = (stage) => {
      const match = createMatch({ game: "tanks", rules, stage, seed: 1 });
      const events = INPUTS.map((input) => match.step([input]));
      return [events, match.snapshot(), match.hash(), match.clone().hash(), stageKey(rules, stage)];
    };
    const plain = outcomeIn({ ...STAGE });
    for (const world of WORLD_NAMES) expect(outcomeIn({ ...STAGE, world })).toEqual(plain);
    expect(() => outcomeIn({ ...STAGE, world: "mars" })).toThrow(/world must be .*"mars"/);
  },
);

test("a replay keeps its world in a file and a link, with the same checksums and verdict", async () => {
  const setup = tankSetup({ stage: STAGE, seed: 1 });
  const [plain, snowy, later] = [setup, { ...setup, world: "snow" }, { ...setup, world: "moon" }].map(
    replayOf,
  );
  expect(plain.parts[0].checksums.length).toBeGreaterThan(1);
  expect(snowy.parts[0].checksums).toEqual(plain.parts[0].checksums);
  const verdict = await verify(SIMULATIONS, await writeReplayFile(plain));
  for (const [replay, world] of [
    [snowy, "snow"],
    [later, "town"],
  ])
    for (const file of [await writeReplayFile(replay), fileInFragment(await replayFragment(replay))]) {
      const { parts } = await readReplayFile(file);
      expect(worldOf(tankRecording.create(tankRecording.readSetup(parts[0].setup)))).toBe(world);
      expect(await verify(SIMULATIONS, file)).toEqual(verdict);
    }
});

test("in a pack a stage has its own world or its number's, in both rounds", () => {
  const stages = [undefined, "night", undefined, undefined].map((world) => ({ ...STAGE, world }));
  let setup = tankSetup({ stage: 1, seed: 1, rules: "arcade" }, stages);
  const worlds = [];
  while (worlds.length < 7) {
    const state = tankRecording.create(setup);
    worlds.push(worldOf(state));
    setup = nextSetup(setup, state, 1, stages);
  }
  expect(worlds).toEqual(["town", "night", "town", "town", "town", "night", "desert"]);
});
