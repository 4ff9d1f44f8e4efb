import { describe, expect, it } from "vitest";
import { SOUND_NAMES } from "../../../src/engine/audio/all-sounds.ts";
import { TUNE_NAMES } from "../../../src/engine/audio/library.ts";
import { tankSetup } from "../../../src/games/tanks/setup.ts";
import { create } from "../../../src/games/tanks/sim/create.ts";
import { CELL, Cell, GRID } from "../../../src/games/tanks/sim/field.ts";
import { step } from "../../../src/games/tanks/sim/step.ts";
import { tankSoundtrack } from "../../../src/games/tanks/soundtrack.ts";

const openField = (players = 1, options = {}) =>
  create(tankSetup({ seed: 1, players, stage: { cells: Array(GRID * GRID).fill(Cell.empty) }, ...options }));

const cuesOf = (...events) =>
  tankSoundtrack.cues(
    openField(),
    events.map((event) => ({ tick: 1, x: 13, y: 13, ...event })),
  );

describe("cues", () => {
  it.each([
    [{ type: "fired", side: "player" }, "shot"],
    [{ type: "fired", side: "enemy" }, "enemy-shot"],
    [{ type: "bulletEnded", side: "player", on: "brick" }, "brick"],
    [{ type: "bulletEnded", side: "enemy", on: "brick" }, "brick"],
    [{ type: "bulletEnded", side: "player", on: "steel" }, "steel"],
    [{ type: "bulletEnded", side: "player", on: "edge" }, "steel"],
    [{ type: "bulletEnded", side: "player", on: "bullet" }, "shield-hit"],
    [{ type: "bulletEnded", side: "enemy", on: "shield" }, "shield-hit"],
    [{ type: "tankDamaged", side: "enemy" }, "armour-hit"],
    [{ type: "tankDestroyed", side: "enemy" }, "enemy-explosion"],
    [{ type: "tankDestroyed", side: "player" }, "player-explosion"],
    [{ type: "baseWallHit" }, "base-warning"],
    [{ type: "baseRuined" }, "base-explosion"],
    [{ type: "steelBroken" }, "steel-broken"],
    [{ type: "skidded" }, "skid"],
    [{ type: "stunned" }, "stun"],
    [{ type: "powerUpAppeared", kind: "tank" }, "power-up-appears"],
    [{ type: "powerUpTaken", kind: "star" }, "power-up-taken"],
    [{ type: "powerUpTaken", kind: "tank" }, "extra-life"],
    [{ type: "extraLife" }, "extra-life"],
    [{ type: "lifeBorrowed" }, "life-borrowed"],
  ])("%o plays %s", (event, name) => {
    expect(cuesOf(event)).toEqual([{ name, pan: 0 }]);
    expect(SOUND_NAMES).toContain(name);
  });

  it.each([
    { type: "bulletEnded", side: "enemy", on: "steel" },
    { type: "bulletEnded", side: "enemy", on: "edge" },
    { type: "bulletEnded", side: "player", on: "tank" },
    { type: "brickBroken" },
    { type: "ending", outcome: "won" },
    { type: "ended", outcome: "lost" },
  ])("%o is silent", (event) => {
    expect(cuesOf(event)).toEqual([]);
  });

  it("pan with x, but never hard to one side", () => {
    const pans = [0, 6.5, 13, 26].map((x) => cuesOf({ type: "fired", side: "player", x })[0].pan);
    expect(pans).toEqual([-0.6, -0.3, 0, 0.6]);
  });

  it("start each sound once in a tick", () => {
    const shot = { type: "fired", side: "enemy" };
    const names = cuesOf(shot, { type: "baseWallHit" }, shot).map((cue) => cue.name);
    expect(names).toEqual(["enemy-shot", "base-warning"]);
  });

  it("place two of one sound between them", () => {
    const [{ pan }] = cuesOf(...[0, 13].map((x) => ({ type: "fired", side: "enemy", x })));
    expect(pan).toBe(-0.3);
  });
});

describe("the engine", () => {
  function loopsAfter(state, inputs) {
    step(state, inputs);
    return tankSoundtrack.loops(state).map(({ name }) => name);
  }

  it("idles, and revs while either player drives", () => {
    const state = openField(2);
    expect(loopsAfter(state, [{}, {}])).toEqual(["engine"]);
    expect(loopsAfter(state, [{}, { move: "up" }])).toEqual(["engine-drive"]);
    expect(loopsAfter(state, [{}, {}])).toEqual(["engine"]);
  });

  it("is heard where the player is, or where the one who drives is", () => {
    const state = openField(2);
    const panAfter = (inputs) => (step(state, inputs), tankSoundtrack.loops(state)[0].pan);
    expect(panAfter([{}, {}])).toBe(0);
    expect(panAfter([{ move: "up" }, {}])).toBeLessThan(-0.1);
    expect(panAfter([{}, { move: "up" }])).toBeGreaterThan(0.1);
  });

  it("is silent with no player on the field", () => {
    const state = openField();
    state.tanks = state.tanks.filter((tank) => tank.side === "enemy");
    expect(tankSoundtrack.loops(state)).toEqual([]);
  });

  it("stops in the ending", () => {
    const state = openField();
    state.enemiesLeft = 0;
    expect(loopsAfter(state, [{ move: "up" }])).toEqual([]);
  });
});

describe("the music", () => {
  const musicOf = (state, alwaysMusic) => tankSoundtrack.loops(state, alwaysMusic).find((loop) => loop.tune);
  const inPlay = (changes, options) => Object.assign(openField(1, options), { tick: 180, ...changes });

  it("is a tune for each world, at the match's time", () => {
    const tunes = [1, 6, 11, 16, 21, 26, 31].map((stageNumber) => musicOf(inPlay({ stageNumber })).tune);
    expect(new Set(tunes).size).toBe(7);
    expect(TUNE_NAMES).toEqual(expect.arrayContaining(tunes));
    expect(musicOf(inPlay({ world: "snow" }))).toEqual({ tune: "world-snow", seconds: 1, danger: 0 });
  });

  it("is not asked for as play begins, nor after a loss, but plays through a win", () => {
    expect(musicOf(inPlay({ tick: 1 }))).toBeUndefined();
    expect(musicOf(inPlay({ ending: { outcome: "lost" } }))).toBeUndefined();
    expect(musicOf(inPlay({ ending: { outcome: "won" } })).tune).toBe("world-town");
    expect(musicOf(inPlay({ outcome: "won" }))).toBeUndefined();
  });

  it("plays under the Arcade rules only if it is asked for", () => {
    const state = inPlay({}, { rules: "arcade" });
    expect(musicOf(state)).toBeUndefined();
    expect(musicOf(state, true).tune).toBe("world-town");
  });

  // The player is at column 8 and row 24, and the base at column 12.
  it.each([
    ["a far enemy", 0, [0, 0], {}],
    ["an enemy near the base", 1, [20, 20], {}],
    ["an enemy near the player", 1, [0, 5], { playerAt: 2 }],
    ["the last life", 1, [0, 0], { lives: 1 }],
    ["the last enemies", 1, [0, 0], { enemiesLeft: 3 }],
    ["a near enemy on the last life", 2, [20, 20], { lives: 1 }],
    ["an enemy at the base", 2, [14, 20], {}],
    ["a frozen enemy at the base", 0, [14, 20], { freezeTicks: 60 }],
  ])("takes %s for danger %d", (_, danger, [column, row], { lives = 3, playerAt, ...changes }) => {
    const state = inPlay(changes);
    const player = state.tanks.find(({ side }) => side === "player");
    if (playerAt) player.x = player.y = playerAt * CELL;
    state.players[0].lives = lives;
    state.tanks = [player, { side: "enemy", arrivalTicks: 0, x: column * CELL, y: row * CELL }];
    expect(musicOf(state).danger).toBe(danger);
  });
});
