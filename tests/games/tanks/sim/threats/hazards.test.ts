import { describe, expect, test } from "vitest";
import { tankRecording } from "../../../../../src/games/tanks/recording.ts";
import {
  FUSE_TICKS,
  layMine,
  lobShell,
  MINE_TICKS,
  setCharge,
  SHELL_TICKS,
} from "../../../../../src/games/tanks/sim/threats/hazards.ts";
import { FIRE, RIGHT, scenario } from "../scenario.ts";
import { against, alone, point } from "./kit.ts";

const WALLED_BASE = `
  ......####
  PP....#**#
  PP....#**#`;
const charged = (map = WALLED_BASE) => {
  const game = alone(map, { at: [5, 23], tanks: { P: { dir: "right" } } });
  setCharge(game.state, point(10, 25), []);
  return game;
};

describe("a shell", () => {
  const BLAST = ["blast at 5.5,5", "brick 4,4 breaks"];
  const shelled = (tank) => {
    const game = alone("#PP.... @PP....", { at: [4, 4], tanks: { P: tank } });
    lobShell(game.state, point(20, 20), point(5.5, 5), []);
    return game;
  };

  test("breaks brick but not steel, and hits a player who stays", () => {
    const game = shelled();
    expect(game.until("blast")).toBe(SHELL_TICKS);
    expect(game.story()).toEqual([...BLAST, "P is destroyed"]);
    expect(game.terrain().map((row) => row[0])).toEqual([".", "@"]);
  });

  test("spares a player who leaves in its last half second, or has a shield", () => {
    expect(
      shelled()
        .play(SHELL_TICKS - 30)
        .play(31, RIGHT)
        .story(),
    ).toEqual(BLAST);
    expect(shelled({ shieldTicks: 200 }).play(SHELL_TICKS).story()).toEqual(BLAST);
  });

  test("takes the base's wall, but never the base", () => {
    const game = alone(WALLED_BASE, { at: [5, 23] });
    for (const ticks of [1, 2]) lobShell(game.state, point(0, 0), point(13, 24), [], { ticks });
    game.play(2);
    expect(game.lines("base")).toEqual(["1: base warning"]);
    expect(game.view().base).toBe("whole");
  });
});

describe("a mine", () => {
  const mined = (map = "PP", y = 5) => {
    const game = against("light", map, {
      at: [4, 4],
      tanks: { P: { dir: "right" } },
      pressure: { enemySpeed: 0 },
    });
    layMine(game.state, point(9, y), []);
    return game;
  };

  test("is harmless while it arms, and then destroys a player who touches it", () => {
    expect(mined().play(48, RIGHT).log).toEqual([]);
    expect(mined().play(60).play(40, RIGHT).story()).toEqual(["blast at 9,5", "P is destroyed"]);
  });

  test.each([4, 5, 6])("in row %i of the road can be shot, and then hits only enemies", (y) => {
    const game = mined("PP...aa", y).play(60).play(15, RIGHT).play(20, FIRE);
    expect(game.story().slice(0, 4)).toEqual([
      "P fires",
      "player bullet ends on hazard",
      `blast at 9,${y}`,
      "a is destroyed",
    ]);
    expect(game.view().players[0]).toMatchObject({ lives: 3, score: 100 });
  });

  test("is gone after half a minute", () => {
    expect(mined().until("mine is cleared")).toBe(MINE_TICKS);
  });
});

describe("a charge", () => {
  test("ruins the base when its fuse ends", () => {
    expect(charged().until("base is ruined")).toBe(FUSE_TICKS);
  });

  test.each([
    ["a touch", RIGHT],
    ["a shot", FIRE],
  ])("is defused by %s", (_, input) => {
    const game = charged();
    game.until("charge is cleared", input);
    expect(game.view().hazards).toEqual([]);
    expect(game.lines("blast")).toEqual([]);
  });

  test("cannot reach through steel", () => {
    const game = charged().give("shovel").play(FUSE_TICKS);
    expect(game.lines("blast")).toHaveLength(1);
    expect(game.view().base).toBe("whole");
  });

  test("waits while the clock holds", () => {
    expect(
      charged()
        .give("clock")
        .play(FUSE_TICKS + 100)
        .view().hazards,
    ).toMatchObject([{ kind: "charge", ticksLeft: FUSE_TICKS - 1 }]);
  });

  test("goes with the last enemy, so that a win stands", () => {
    const game = charged().play(FUSE_TICKS - 5);
    game.state.enemiesLeft = game.state.enemiesToCome = 0;
    expect(game.play(200).view()).toMatchObject({ outcome: "won", base: "whole" });
  });
});

test("hazards are in the snapshot and the checksummed facts, but not under the released rules", () => {
  const { state, view } = charged();
  expect(view().hazards).toEqual([
    { id: state.nextId - 1, kind: "charge", x: 10, y: 25, radius: 2.5, ticksLeft: FUSE_TICKS },
  ]);
  expect(tankRecording.facts(state)).not.toEqual(tankRecording.facts({ ...state, hazards: [] }));
  expect(scenario("PP").view()).not.toHaveProperty("hazards");
});
