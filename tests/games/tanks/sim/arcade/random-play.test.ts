import { expect, test } from "vitest";
import { hashOf } from "../../../../../src/engine/core/hash.ts";
import { createRandom, pick, randomBelow } from "../../../../../src/engine/core/random.ts";
import { writeReplayFile } from "../../../../../src/engine/replay/file.ts";
import { readReplayFile } from "../../../../../src/engine/replay/read-file.ts";
import { nextSetup } from "../../../../../src/games/tanks/play/progress.ts";
import { tankRecording } from "../../../../../src/games/tanks/recording.ts";
import { tankSetup } from "../../../../../src/games/tanks/setup.ts";
import { POWER_UPS } from "../../../../../src/games/tanks/sim/state.ts";
import { CAMPAIGN } from "../../../../../src/games/tanks/stages/campaign.ts";
import { startRecorder } from "../../../../engine/runner/recorder.ts";
import { arcadeFault, expectEventsToAddUp } from "../invariants.ts";

const { create, step } = tankRecording;
const MOVES = [null, "up", "right", "down", "left"];
const SEEDS = (count) => Array.from({ length: count }, (_, seed) => seed);

/** Two players who hold buttons for spells. They first drive away from their base, to make it last. */
function randomPlayers(seed) {
  const random = createRandom(seed);
  let held = Array(2).fill({ move: "up", fire: true });
  return ({ tick }) =>
    (held = held.map((input) =>
      tick < 200 || randomBelow(random, 25)
        ? input
        : { move: pick(random, MOVES) ?? undefined, fire: randomBelow(random, 3) > 0 },
    ));
}

function anySetup(seed, stage = 1 + (seed % (2 * CAMPAIGN.length))) {
  const difficulty = ["easy", "normal", "hard"][seed % 3];
  return tankSetup({ rules: "arcade", seed, stage, difficulty, players: seed % 4 ? 2 : 1 });
}

/** Plays to the end or to `ticks`, with a power-up under a player every few seconds. */
function playChecked(state, seed, ticks, beforeTick) {
  const [players, random, events] = [randomPlayers(seed), createRandom(~seed), []];
  while (state.outcome === "playing" && state.tick < ticks) {
    const tank = state.tanks.find(({ side }) => side === "player");
    if (tank && randomBelow(random, 300) === 0)
      state.powerUp = { kind: pick(random, POWER_UPS), x: tank.x + 240, y: tank.y + 240 };
    beforeTick?.(state);
    events.push(...step(state, players(state)));
    const problem = arcadeFault(state);
    if (problem) throw new Error(`Seed ${seed}, tick ${state.tick}: ${problem}`);
  }
  return expectEventsToAddUp(state, events, 1);
}

test("random play on the campaign keeps the rules, and comes to one end", () => {
  for (const seed of SEEDS(2 * CAMPAIGN.length)) {
    const state = create(anySetup(seed));
    playChecked(state, seed, 60_000);
    expect(state.outcome).not.toBe("playing");
  }
});

test("random play on random terrain keeps the rules", () => {
  for (const seed of SEEDS(20)) {
    const random = createRandom(seed);
    const cells = SEEDS(676).map(() => pick(random, [...Array(20).fill(0), 1, 1, 1, 2, 3, 3, 3, 3, 3, 4, 5]));
    playChecked(create(anySetup(seed, { name: "", cells })), seed, 2000);
  }
});

test("players who cannot lose win over exactly 20 enemies", () => {
  const protect = (state) => {
    for (const player of state.players) Object.assign(player, { lives: 3, stars: 2 });
    state.cells.fill(2, 24 * 26 + 12, 24 * 26 + 14).fill(2, 25 * 26 + 12, 25 * 26 + 14);
  };
  for (const seed of SEEDS(6)) {
    const state = create(anySetup(seed));
    expect(playChecked(state, seed, 200_000, protect)).toEqual({ arrived: 20, destroyed: 20 });
    expect(state.outcome).toBe("won");
  }
});

test("a copy made through JSON goes on as the original does", () => {
  for (const seed of SEEDS(10)) {
    const state = create(anySetup(seed));
    playChecked(state, seed, 300 + 50 * seed);
    const copy = JSON.parse(JSON.stringify(state));
    expect(copy).toStrictEqual(state);
    const players = randomPlayers(seed);
    const inputs = SEEDS(800).map(() => players(state));
    expect(inputs.flatMap((held) => step(copy, held))).toEqual(inputs.flatMap((held) => step(state, held)));
    expect(hashOf(copy)).toBe(hashOf(state));
  }
});

test.each(SEEDS(6))("run %i survives its file, and plays to the same state", async (seed) => {
  const recorder = startRecorder(tankRecording, anySetup(seed));
  const players = randomPlayers(seed);
  const play = () => {
    for (let tick = 0; tick < 900; tick++) recorder.step(players(recorder.state));
    return hashOf(recorder.state);
  };
  const first = play();
  recorder.nextStage(nextSetup(recorder.setup, recorder.state, seed + 1));
  const hashes = [first, play()];

  const { parts } = await readReplayFile(await writeReplayFile(recorder.replay()));
  const replayed = parts.map(({ setup, codes, holds }) => {
    const state = create(tankRecording.readSetup(setup));
    codes.forEach((code, index) =>
      SEEDS(holds[index]).forEach(() => step(state, tankRecording.inputs.decode(code))),
    );
    return hashOf(state);
  });
  expect(replayed).toEqual(hashes);
});
