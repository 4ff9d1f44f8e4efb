import { expect, test } from "vitest";
import { MAPS } from "../../../src/games/defence/maps/campaign.ts";
import { CAMPAIGN_TABLE } from "../../../src/games/defence/maps/campaign-table.ts";
import { LIMITS } from "../../../src/games/defence/maps/schema.ts";
import { defenceRecording } from "../../../src/games/defence/recording.ts";
import { defenceSetup, nextMapSetup } from "../../../src/games/defence/setup.ts";
import { DIFFICULTIES } from "../../../src/games/defence/sim/state.ts";
import { createMatch } from "../../../src/sim.ts";
import { startRecorder } from "../../engine/runner/recorder.ts";
import { PLAIN, scenario } from "./scenario.ts";

const setupOf = (options) => defenceSetup({ stage: 5, seed: 1, ...options });

test("Easy has more money and less growth, and Hard more growth and escorts", () => {
  const [easy, normal, hard] = DIFFICULTIES.map((difficulty) => setupOf({ stage: MAPS[4], difficulty }).map);
  expect([easy, normal, hard].map(({ money, growth }) => [money, growth])).toEqual([
    [255, 16],
    [170, 40],
    [170, 63],
  ]);
  const escorts = hard.waves.map((groups, index) => groups[normal.waves[index].length]?.kind);
  expect(escorts.slice(0, 10)).toEqual([
    ...Array(3),
    "carrier",
    undefined,
    undefined,
    undefined,
    "ghost",
    undefined,
    "gunship",
  ]);
});

test("the first map has its fixed numbers on every difficulty", () => {
  for (const difficulty of DIFFICULTIES) expect(setupOf({ stage: 1, difficulty }).map).toEqual(MAPS[0]);
});

test("a map at every limit is still a map on Easy and on Hard", () => {
  const full = [
    Array(LIMITS.groups).fill({ kind: "truck" }),
    [{ kind: "mite", count: LIMITS.enemiesInWave }],
    [{ kind: "truck", at: 600 }],
  ];
  const stage = { ...PLAIN, money: LIMITS.money, growth: LIMITS.growth, waves: [...full, ...full, ...full] };
  for (const difficulty of DIFFICULTIES) {
    const setup = setupOf({ stage, difficulty });
    expect(defenceRecording.readSetup(JSON.parse(JSON.stringify(setup)))).toEqual(setup);
  }
});

test("each map has a challenge: one life, or two kinds of tower", () => {
  expect(CAMPAIGN_TABLE).toHaveLength(MAPS.length);
  CAMPAIGN_TABLE.forEach(({ challenge }, index) => {
    const match = createMatch({ game: "defence", stage: index + 1, seed: 1, challenge: true });
    const built = ["legend", "rattler", "mortar", "frost", "rail", "flak"].filter(
      (tower) => match.clone().step([{ type: "build", slot: 0, tower }])[0].type === "built",
    );
    if (challenge === "oneLife") expect([match.snapshot().lives, built.length]).toEqual([1, 6]);
    else expect(built.toSorted()).toEqual(challenge.toSorted());
  });
  expect(() => setupOf({ stage: PLAIN, challenge: true })).toThrow("Only a built-in map has a challenge.");
});

test("the next map keeps the difficulty, and not the challenge", () => {
  expect(nextMapSetup(setupOf({ difficulty: "hard", challenge: true }), 1)).toEqual(
    setupOf({ stage: 6, difficulty: "hard" }),
  );
});

test("a test from a later wave waits for the player, and pays no bonus for starting", () => {
  const game = scenario(
    { start: undefined, waves: Array(3).fill([{ kind: "truck" }]) },
    {},
    { firstWave: 3 },
  ).play(900);
  expect(game.order({ type: "call" }).until("ended").events("waveBegan")).toMatchObject([
    { tick: 900, wave: 3, bonus: 0 },
  ]);
});

test.each([
  [undefined, {}, { type: "upgrade", slot: 0 }],
  [4, {}, { type: "upgrade", slot: 0, branch: 0 }],
  [4, {}, { type: "power", power: "tank", x: 0, y: 0 }],
  [4, { difficulty: "easy" }, { type: "call" }],
  [4, { challenge: true }, { type: "call" }],
  [4, { stage: { ...PLAIN, night: true } }, { type: "call" }],
  [4, { stage: { ...PLAIN, waves: [[{ kind: "ghost" }]] } }, { type: "call" }],
])("a replay needs version %s with %j and %j", (version, options, command) => {
  const recorder = startRecorder(defenceRecording, setupOf(options));
  recorder.order(command);
  expect(recorder.replay().version).toBe(version);
});
