import { expect, test } from "vitest";
import { SOUND_NAMES } from "../../../../src/engine/audio/all-sounds.ts";
import { tallyOf } from "../../../../src/games/tanks/play/progress.ts";
import { tankRecording } from "../../../../src/games/tanks/recording.ts";
import { THREAT_KINDS } from "../../../../src/games/tanks/sim/kinds.ts";
import { step } from "../../../../src/games/tanks/sim/step.ts";
import { tankSoundtrack } from "../../../../src/games/tanks/soundtrack.ts";
import { against, alone } from "../sim/threats/kit.ts";

test.each([
  ["sapper", ["base-warning", "fuse", "shell"]],
  ["mortar", ["shell-falls", "shell"]],
  ["sniper", ["sniper-aims", "rail-shot"]],
  ["miner", ["mine-laid"]],
  ["hover", ["gun-charges"]],
  ["shielded", []],
  ["phantom", ["gun-charges"]],
])("a %s arrives with a sound of its own, and its work is heard", (kind, sounds) => {
  const { state } = against(kind, "aa", { at: [16, 12] });
  const heard = Array.from({ length: 1200 }, () => tankSoundtrack.cues(state, step(state, [])))
    .flat()
    .map(({ name }) => name);
  expect(heard[0]).toBe(`${kind}-arrives`);
  expect(heard).toEqual(expect.arrayContaining(sounds));
  expect(SOUND_NAMES).toEqual(expect.arrayContaining([...new Set(heard)]));
});

test("a copy made among threats plays on as its original does", () => {
  const tanks = Object.fromEntries(THREAT_KINDS.map((kind, index) => ["abcdefg"[index], { kind }]));
  const { state } = against("sapper", "aa.bb.cc.dd.ee.ff.gg", { tanks }).play(260);
  expect(state.hazards.length).toBeGreaterThan(1);
  const copy = tankRecording.copy(state);
  for (const each of [state, copy]) for (let tick = 0; tick < 300; tick++) step(each, []);
  expect(copy).toEqual(state);
});

test("the tally counts threats in one row, and not as power-ups", () => {
  const { state } = alone("PP");
  Object.assign(state.players[0], { score: 1200, kills: { sapper: 2, sniper: 1 } });
  const { rows, extras } = tallyOf(state, [{ score: 0 }]);
  expect(rows.slice(3)).toEqual([{ kind: "sniper", points: 400, kills: [3] }]);
  expect(extras).toEqual([]);
});
