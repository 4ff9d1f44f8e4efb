import { expect, test } from "vitest";
import { writeReplayFile } from "../../../src/engine/replay/file.ts";
import { readReplayFile } from "../../../src/engine/replay/read-file.ts";
import { fileInFragment } from "../../../src/engine/replay/link.ts";
import { CHAT_MESSAGE_LENGTH, replayFragment } from "../../../src/engine/replay/write-link.ts";
import { SavedRuns } from "../../../src/engine/saves/saved-runs.ts";
import { PlayerStorage } from "../../../src/engine/storage/player-storage.ts";
import { explain } from "../../../src/engine/words/explain.ts";
import { defenceRecording } from "../../../src/games/defence/recording.ts";
import { defenceSetup } from "../../../src/games/defence/setup.ts";
import { tankRecording } from "../../../src/games/tanks/recording.ts";
import { tankSetup } from "../../../src/games/tanks/setup.ts";
import { ReplayLibrary } from "../../../src/shell/replays/replay-library.ts";
import { resetStorage } from "../../shell/harness/storage.ts";
import { startRecorder } from "../runner/recorder.ts";
import { busyTankStage } from "./busy-people.ts";

const bytesOf = async (file) => Buffer.from(await file.arrayBuffer());
const linkedFile = async (replay) => fileInFragment(await replayFragment(replay));

/** A second of play on each of these stages. */
function record(...stages) {
  const setups = stages.map((options) => tankSetup({ stage: 1, seed: 1, ...options }));
  const recorder = startRecorder(tankRecording, setups[0]);
  setups.forEach((setup, index) => {
    if (index > 0) recorder.nextStage(setup);
    for (let tick = 0; tick < 60; tick++)
      recorder.step(setup.players.map(() => ({ move: "up", fire: true })));
  });
  return recorder;
}

test.each([
  [1, [{}]],
  [1, [{ rules: "arcade", players: 2, difficulty: "hard", stage: 70 }]],
  [3, [{ players: 3 }]],
  [3, [{ rules: "arcade", players: 4 }]],
  [3, [{ rules: "frontline" }]],
  [3, [{ mode: "versus" }]],
  [3, [{ mode: "survival" }]],
  [3, [{ players: 2 }, { players: 3 }, { players: 2 }]],
])("version %i marks the file, the link and the saves of %j", async (version, stages) => {
  const log = record(...stages);
  const files = [await writeReplayFile(log.replay()), await linkedFile(log.replay())];
  for (const file of files) expect(await readReplayFile(file)).toEqual(log.replay());
  expect((await Promise.all(files.map(bytesOf))).map((bytes) => bytes[4])).toEqual(
    version === 1 ? [1, 2] : [3, 3],
  );
  expect(files[1].size).toBeLessThan(files[0].size);

  resetStorage();
  const storage = new PlayerStorage(() => {});
  const [runs, replays] = [new SavedRuns(storage), new ReplayLibrary(storage)];
  runs.addGame("tanks");
  runs.keep("run", log);
  await replays.keep("run", log);
  await replays.refresh();
  for (const saved of [runs.find("run"), replays.list.value[0]])
    expect([saved.replayVersion, saved.replay]).toEqual([version, log.replay()]);
});

test("version 4 marks the file and the link of a defence with a power, which releases of version 3 lack", async () => {
  const log = startRecorder(defenceRecording, defenceSetup({ stage: 2, seed: 1 }));
  log.order({ type: "power", power: "tank", x: 900, y: 500 });
  log.step();
  const files = [await writeReplayFile(log.replay()), await linkedFile(log.replay())];
  for (const file of files) expect(await readReplayFile(file)).toEqual(log.replay());
  expect((await Promise.all(files.map(bytesOf))).map((bytes) => bytes[4])).toEqual([4, 4]);
  expect(files[1].size).toBeLessThan(files[0].size);
});

test("version 5 is newer, and a changed link of version 3 says so", async () => {
  const bytes = await bytesOf(await linkedFile(record({ mode: "versus" }).replay()));
  const withByte = (at, value) => readReplayFile(new Blob([Buffer.from(bytes).fill(value, at, at + 1)]));
  expect(await withByte(4, 5).catch(explain)).toContain("newer version of the game (format 5)");
  for (const at of [9, 10, 30, bytes.length - 1])
    expect(await withByte(at, bytes[at] ^ 4).catch(explain)).toContain("changed after it was saved");
});

test.each([
  { rules: "frontline", stage: 1 },
  { rules: "frontline", stage: 20, difficulty: "hard" },
  { rules: "frontline", stage: 34 },
  { mode: "survival", stage: 12 },
  { mode: "versus", stage: 8 },
])("one player's two busy minutes of %j fit in a chat message", async (options) => {
  const link = await replayFragment({ ...busyTankStage(options), version: 3 });
  expect(link.length).toBeLessThan(CHAT_MESSAGE_LENGTH - 200);
});

// This link is never made again, so only a change of the packing breaks it.
test("a packed link of version 3 still opens", async () => {
  const link =
    "#replay=QiZTUgMAAACWAEvTwRkAgu2YwQ7AIAhD__-vlx2akYaidB48EC5k0GlQzNNjYAWQAmBFP_uG_I5GGWCuyouwpzRvnP8RNZ9KxVWWjjGQrjTsA1wzy2rZrVvXMC7Xu8pRGvZ3NM44N8ztVP1Xa-rsHWePOr3g9pzb204vdM4q40z8e7HYfB4eOBw4HDgcOKzh8AH7sQWDojX5JFl12I6R";
  expect(await readReplayFile(fileInFragment(link))).toMatchObject({
    version: 3,
    parts: [
      {
        setup: { mode: "versus", rules: { longestSlide: 120 } },
        codes: [3451, 8451, 8151],
        holds: [6, 3, 51],
      },
    ],
  });
});
