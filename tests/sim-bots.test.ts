// What the headless entry gives to someone who writes a bot: replays, and the built-in bot.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import raider from "../examples/raider.mjs";
import { readReplayFile } from "../src/engine/replay/read-file.ts";
import { SIMULATIONS } from "../src/games/simulations.ts";
import { verify } from "../src/server/verify.ts";
import { createBot, createMatch, parseStage } from "../src/sim.ts";

const tanks = (options) => createMatch({ game: "tanks", stage: 1, seed: 7, ...options });
const defence = () => createMatch({ game: "defence", stage: 2, seed: 7 });
const partOf = async (match) => (await readReplayFile(new Blob([await match.replay()]))).parts[0];

function play(match, ticks, inputs) {
  for (let tick = 0; tick < ticks; tick++) match.step(inputs);
  return match;
}

async function expectTrueReplay(match) {
  const { game, tick, outcome } = match.snapshot();
  const verdict = await verify(SIMULATIONS, new Blob([await match.replay()]));
  expect(verdict).toEqual({ game, ticks: tick, outcome, hash: match.hash() });
}

describe("a match's replay", () => {
  test("plays to its hash before the first tick, on a checksum's tick, and after the end", async () => {
    const match = tanks();
    await expectTrueReplay(match);
    await expectTrueReplay(play(match, 300, [{ move: "up" }]));
    await expectTrueReplay(play(tanks(), 900, [{ move: "right", fire: true }]));
  });

  test("of a clone starts at the first tick, and goes its own way", async () => {
    const match = play(tanks({ players: 2 }), 50, [{ move: "up", fire: true }]);
    const clone = play(match.clone(), 40, [{}, { move: "up" }]);
    const replay = play(match, 30, [{ move: "left" }]).replay();
    const hash = match.hash();
    play(match, 5, []);
    expect(await verify(SIMULATIONS, new Blob([await replay]))).toMatchObject({ ticks: 80, hash });
    expect(await partOf(clone.clone())).toMatchObject({ codes: [6, 10], holds: [50, 40] });
    await expectTrueReplay(clone);
  });

  test("has loose inputs as they were played, and none for an empty seat or from a refused step", async () => {
    const match = tanks();
    match.step([{ move: null, fire: true }]);
    match.step([{ move: "up", fire: 0 }, { move: "left" }]);
    expect(() => match.step([{ move: "left" }, { fire: 1 }])).toThrow("fire must be true or false, not 1.");
    match.step([{ move: "", fire: null }]);
    expect(await partOf(match)).toMatchObject({ codes: [5, 1, 0], holds: [1, 1, 1] });
    await expectTrueReplay(match);
  });

  test("keeps its stage, though the caller changes it afterwards", async () => {
    const stage = parseStage(Array(26).fill("#".repeat(26)).join("\n"));
    const match = play(tanks({ stage }), 60, [{ move: "up", fire: true }]);
    stage.cells.fill(2);
    await expectTrueReplay(match);
  });

  test("of the defence has the effect of any commands, sound or not", () => {
    const command = fc.record({
      type: fc.constantFrom("build", "build", "upgrade", "sell", "aim", "call", "dance"),
      slot: fc.constantFrom(0, 0, 1, 2, -1, 0.5, "1", 1e12, undefined),
      tower: fc.constantFrom("legend", "rattler", "frost", "castle"),
      aim: fc.constantFrom("first", "last", "nearest", "wide"),
    });
    const spells = fc.array(fc.tuple(fc.array(command, { maxLength: 6 }), fc.constantFrom(0, 1, 149, 299)));
    return fc.assert(
      fc.asyncProperty(spells, (given) => {
        const match = defence();
        for (const [commands, ticks] of given) play(play(match, 1, commands), ticks, []);
        return expectTrueReplay(match);
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  test("of the defence leaves out the commands that changed nothing, of which a bot may give millions", async () => {
    const commands = [
      { type: "build", slot: 0, tower: "legend" },
      { type: "aim", slot: 0, aim: "last" },
    ];
    const match = play(defence(), 100, commands);
    expect(match.step(commands).map(({ type }) => type)).toEqual(["refused", "aimed"]);
    expect((await partOf(match.clone())).holds).toEqual([0, 0, 101]);
  });

  test("that no reader would open is refused in words", async () => {
    const match = play(defence(), 1, [{ type: "build", slot: 0, tower: "legend" }]);
    const aims = ["last", "first"].map((aim) => ({ type: "aim", slot: 0, aim }));
    match.step(Array(10_001).fill(aims).flat());
    await expect(match.replay()).rejects.toThrow("This replay is too long: the limit is 20000 orders");
  });
});

describe("createBot", () => {
  test.each([
    [{ players: 2, rules: "arcade" }, (seen) => seen.enemiesLeft < 20],
    [{ players: 3, rules: "frontline", stage: 7 }, (seen) => seen.players[2].score > 0],
    [{ mode: "survival" }, (seen) => seen.players[0].score > 0],
    [{ mode: "versus" }, (seen) => seen.winner !== null],
  ])("plays every seat of %j", async (options, hasScored) => {
    const match = tanks(options);
    const bots = match.snapshot().players.map((_, seat) => createBot(match, { seat, reactionMs: 100 }));
    for (let seen = match.snapshot(); !hasScored(seen); seen = match.snapshot()) {
      expect(seen.outcome).toBe("playing");
      for (let tick = 0; tick < 60; tick++) match.step(bots.map((bot) => bot()));
    }
    await expectTrueReplay(match);
  });

  test("plays the same however often it is asked, and otherwise at another reaction time", () => {
    const hashOfPlay = (options, calls) => {
      const match = tanks();
      const bot = createBot(match, options);
      for (let tick = 0; tick < 400; tick++) match.step(Array.from({ length: calls }, bot).slice(-1));
      return match.hash();
    };
    expect(hashOfPlay(undefined, 2)).toBe(hashOfPlay({ seat: 0, reactionMs: 250 }, 1));
    expect(hashOfPlay({ reactionMs: 0 }, 1)).not.toBe(hashOfPlay({}, 1));
  });

  test.each([
    [{ seat: 2 }, "seat must be 0 or 1, not 2."],
    [{ seat: "1" }, 'seat must be 0 or 1, not "1".'],
    [{ reactionMs: -1 }, "reactionMs must be a number from 0 to 2000, not -1."],
    [{ reactionMs: "250" }, 'reactionMs must be a number from 0 to 2000, not "250".'],
    [{ reactionMs: NaN }, "not NaN."],
    [{ reaction: 250 }, 'must be seat or reactionMs, not "reaction".'],
    [1, "such as { seat: 1 }, not 1."],
  ])("refuses the options %j", (options, message) => {
    expect(() => createBot(tanks({ players: 2 }), options)).toThrow(message);
  });

  test("refuses what is no tank battle", () => {
    for (const other of [defence(), tanks().snapshot(), undefined, { seat: 0 }])
      expect(() => createBot(other)).toThrow("createBot takes a tank battle that createMatch made");
  });
});

test.each([0, 1])("the manual's bot wins a round from seat %i against a tank that stands still", (seat) => {
  const match = tanks({ mode: "versus" });
  for (let seen = match.snapshot(); seen.outcome === "playing" && seen.tick < 3000; seen = match.snapshot())
    match.step([{}, {}].with(seat, raider(seen, seat)));
  expect(match.snapshot().winner).toBe(seat);
});
