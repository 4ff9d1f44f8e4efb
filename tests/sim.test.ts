import { describe, expect, test } from "vitest";
import { createMatch, parseStage, StageError } from "../src/sim.ts";

const ROWS = Array(26).fill(".".repeat(26)).with(10, "#@~%-".padEnd(26, "."));
const stage = parseStage(ROWS.join("\n"));
const tanks = (options) => createMatch({ game: "tanks", stage, seed: 7, ...options });

function play(match, ticks, input) {
  for (let tick = 0; tick < ticks; tick++) match.step(input);
  return match;
}

describe("a match", () => {
  test("starts at tick 0, with no curtain", () => {
    expect(tanks().snapshot()).toMatchObject({
      tick: 0,
      outcome: "playing",
      cells: ROWS,
      enemiesLeft: 20,
      players: [{ lives: 3, score: 0 }],
      tanks: [{ id: expect.any(Number), side: "player", x: 8, y: 24, dir: "up", hp: 1 }],
      bullets: [],
    });
  });

  test("plays a tick for each step, and returns that tick's events", () => {
    const match = tanks({ rules: "standard" });
    expect(match.step([{ move: "up", fire: true }])).toMatchObject([{ type: "fired", tick: 1 }]);
    const {
      tick,
      tanks: [player],
      bullets,
    } = match.snapshot();
    expect(tick).toBe(1);
    // A tank drives 6 cells a second. Its bullet starts 0.2 inside the muzzle, and flies 15.
    expect(player).toMatchObject({ x: 8, y: 24 - 6 / 60 });
    expect(bullets).toEqual([
      {
        id: expect.any(Number),
        owner: player.id,
        x: 9,
        y: expect.closeTo(player.y + 0.2 - 15 / 60, 9),
        dir: "up",
      },
    ]);
  });

  test("takes a missing input as no buttons, and ignores one for an empty seat", () => {
    const inputs = [
      undefined,
      [],
      [{}],
      [undefined],
      [null],
      [{ move: null }],
      [{}, { move: "up", fire: true }],
    ];
    expect(new Set(inputs.map((input) => play(tanks(), 5, input).hash())).size).toBe(1);
  });

  test("takes an input for each of two players", () => {
    const match = play(tanks({ players: 2 }), 10, [{ move: "left" }, { move: "right" }]);
    expect(match.snapshot().tanks).toMatchObject([{ x: 7 }, { x: 17 }]);
  });

  test("stands still once it has an outcome", () => {
    const match = play(tanks(), 200, [{ move: "right", fire: true }]);
    const hash = match.hash();
    expect(match.snapshot().outcome).toBe("lost");
    expect(match.step([{ move: "up", fire: true }])).toEqual([]);
    expect(match.hash()).toBe(hash);
  });

  test("defaults to the Standard rules, Normal and one player", () => {
    expect(tanks().hash()).toBe(tanks({ rules: "standard", difficulty: "normal", players: 1 }).hash());
  });

  test("plays differently on each difficulty", () => {
    const after = (difficulty) => JSON.stringify(play(tanks({ difficulty }), 200).snapshot().tanks);
    expect(new Set(["easy", "normal", "hard"].map(after)).size).toBe(3);
  });

  test("takes a built-in stage by number", () => {
    const [first, second] = [1, 2].map((number) => tanks({ stage: number }).snapshot());
    expect([first.stage, second.stage]).toEqual([1, 2]);
    expect(first.cells).not.toEqual(second.cells);
  });

  test("leaves its stage as it was, so a retry starts afresh", () => {
    const bricks = parseStage(Array(26).fill("#".repeat(26)).join("\n"));
    const fresh = tanks({ stage: bricks }).snapshot();
    expect(play(tanks({ stage: bricks }), 100, [{ fire: true }]).snapshot().cells).not.toEqual(fresh.cells);
    expect(tanks({ stage: bricks }).snapshot()).toEqual(fresh);
  });
});

describe("snapshot, hash and clone", () => {
  const underWay = () => play(tanks(), 100, [{ move: "up", fire: true }]);

  test("a snapshot is plain JSON, and changing it changes nothing", () => {
    const match = underWay();
    const snapshot = match.snapshot();
    expect(JSON.parse(JSON.stringify(snapshot))).toStrictEqual(snapshot);
    snapshot.players[0].lives = snapshot.tanks[0].x = snapshot.cells.length = 0;
    expect(match.hash()).toBe(underWay().hash());
  });

  test("the hash covers what a snapshot does not show", () => {
    const [one, other] = [tanks({ seed: 1 }), tanks({ seed: 2 })];
    expect(one.snapshot()).toEqual(other.snapshot());
    expect(one.hash()).not.toBe(other.hash());
  });

  test("a clone goes on by itself, to the same end", () => {
    const match = underWay();
    const clone = play(match.clone(), 200, [{ move: "left" }]);
    expect(match.hash()).toBe(underWay().hash());
    expect(play(match, 200, [{ move: "left" }]).hash()).toBe(clone.hash());
  });
});

describe("bad input is refused by name", () => {
  test.each([
    [{ game: "chess" }, /^game must be tanks.*, not "chess"/],
    [{ rules: "house" }, /^rules must be standard.*, not "house"/],
    [{ difficulty: "Hard" }, 'difficulty must be easy, normal or hard, not "Hard".'],
    [{ players: 5 }, "players must be 1, 2, 3 or 4, not 5."],
    [{ players: "2" }, 'players must be 1, 2, 3 or 4, not "2".'],
    [{ players: NaN }, "players must be 1, 2, 3 or 4, not NaN."],
    [{ seed: undefined }, "seed must be a whole number, not undefined."],
    [{ seed: 0.5 }, "seed must be a whole number, not 0.5."],
    [{ seed: "7" }, 'seed must be a whole number, not "7".'],
    [{ stage: 0 }, "There is no stage 0; the built-in ones are 1 to"],
    [{ stage: 1.5 }, "There is no stage 1.5"],
    [{ stage: 999 }, "There is no stage 999"],
    [{ stage: undefined }, "stage must be a number or what parseStage returned, not undefined."],
    [{ stage: null }, "stage must be a number or what parseStage returned, not null."],
    [{ stage: ROWS.join("\n") }, 'what parseStage returned, not "....'],
    [{ stage: { cells: ROWS } }, "what parseStage returned, not an object."],
    [{ stage: { cells: ROWS.join("") } }, "what parseStage returned, not an object."],
    [{ stage: { cells: Array(676).fill(9) } }, "what parseStage returned, not an object."],
  ])("option %#: $1", (options, message) => {
    expect(() => tanks(options)).toThrow(message);
  });

  test.each([
    [[{ move: "north" }], 'move must be up, right, down or left, not "north".'],
    [{ move: "up" }, "step takes a list, not an object."],
    ["up", 'step takes a list, not "up".'],
  ])("the input %j, which plays no tick", (input, message) => {
    const match = tanks();
    expect(() => match.step(input)).toThrow(message);
    expect(match.hash()).toBe(tanks().hash());
  });

  test("stage text, with an error that callers can tell apart", () => {
    expect(() => parseStage("...")).toThrow(StageError);
  });
});
