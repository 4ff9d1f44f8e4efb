import { describe, expect, test } from "vitest";
import { nextSetup } from "../../../../src/games/tanks/play/progress.ts";
import { tankSetup } from "../../../../src/games/tanks/setup.ts";
import { create } from "../../../../src/games/tanks/sim/create.ts";
import { BASE_WALL, CELL, Cell } from "../../../../src/games/tanks/sim/field.ts";
import { releasePowerUp } from "../../../../src/games/tanks/sim/rewards/power-ups.ts";
import { DOWN, FIRE, RIGHT, scenario, UP } from "./scenario.ts";

const frontline = (map, options) => scenario(map, { ruleSet: "frontline", ...options });

test("nose to another tank, a turn slides half a cell at most", () => {
  const slideUnder = (ruleSet) => {
    const game = scenario("PP..aa PP..aa", {
      ruleSet,
      tanks: { P: { x: 1.9, dir: "right" }, a: { x: 3.9 } },
    });
    return 1.9 - game.play(1, DOWN).where("P")[0];
  };
  expect(slideUnder("standard")).toBeCloseTo(0.9);
  expect(slideUnder("frontline")).toBe(0);
});

describe("the boat", () => {
  test("crosses water, which stops a tank without one", () => {
    const river = () => frontline("PP~~~~.. PP~~~~..");
    expect(river().play(60, RIGHT).where("P")).toEqual([0, 0]);
    expect(river().give("boat").play(61, RIGHT).where("P")).toEqual([6, 0]);
  });

  test("takes one hit, and its tank still reaches the bank but cannot go back", () => {
    const game = frontline("..aa.. ..aa.. ...... PP~~.. PP~~..").give("boat").play(21, RIGHT);
    game.shoot("a").play(15);
    expect(game.view().tanks[0]).toMatchObject({ side: "player", x: 2, shielded: true });
    expect(game.tank("P").boat).toBe(false);
    expect(game.play(20, RIGHT).play(20, { move: "left" }).where("P")).toEqual([4, 3]);
    expect(game.state.players[0].lives).toBe(3);
  });

  test("a power-up that is set free meanwhile does not land on it", () => {
    const game = frontline("~~~~~~~~ ~~~~~~~~ ~~~~~~~~ ~~~~~~~~", {
      at: [6, 22],
      tanks: { P: { floats: true, y: 23 } },
    });
    releasePowerUp(game.state, []);
    expect(game.play(1).state.powerUp).not.toBeNull();
  });

  test("comes along to the next stage", () => {
    const setup = tankSetup({ rules: "frontline", stage: 1, seed: 1, players: 2 });
    const end = create(setup);
    end.tanks[1].boat = true;
    const { tanks } = create(nextSetup(setup, end, 2));
    expect(tanks.slice(0, 2).map(({ boat, floats }) => [boat, floats])).toEqual([
      [undefined, undefined],
      [true, true],
    ]);
  });
});

describe("the gun and the top level", () => {
  test.each([
    [0, 3],
    [2, 3],
    [3, 4],
    [4, 4],
  ])("a gun takes %i stars to %i", (stars, after) => {
    const game = frontline("PP PP", { tanks: { P: { stars } } });
    expect(game.give("gun").play(1).view().players[0].stars).toBe(after);
  });

  test("only the top level cuts grass, in a lane as wide as a tank", () => {
    const after = (stars) =>
      frontline("%%%% %%%% %%%% .PP. .PP.", { tanks: { P: { stars } } })
        .play(1, FIRE)
        .play(20)
        .terrain();
    expect(after(3).slice(0, 3)).toEqual(["%%%%", "%%%%", "%%%%"]);
    expect(after(4).slice(0, 3)).toEqual(["%..%", "%..%", "%..%"]);
  });
});

describe("an enemy that drives over a power-up", () => {
  const steal = (kind, difficulty = "hard", tanks = {}) => {
    const game = frontline("aa.... aa.... ...... ....PP ....PP", { difficulty, enemies: "straight", tanks });
    for (const index of BASE_WALL) game.state.cells[index] = Cell.brick;
    game.state.powerUp = { kind, x: CELL, y: 3 * CELL };
    return game.play(15);
  };

  test("takes it only on Hard", () => {
    expect(steal("helmet", "normal").view().powerUp).toMatchObject({ kind: "helmet" });
    expect(steal("helmet").view()).toMatchObject({ powerUp: null, tanks: [{}, { shielded: true }] });
  });

  test("turns it on the players", () => {
    expect(steal("grenade").state.players[0].lives).toBe(2);
    expect(steal("grenade", "hard", { P: { shieldTicks: 99 } }).state.players[0].lives).toBe(3);
    expect(steal("clock").play(9, UP).where("P")).toEqual([4, 3]);
    expect(steal("shovel").state.cells.includes(Cell.brick)).toBe(false);
    expect(steal("boat").tank("a").boat).toBe(true);
    expect(steal("tank", "hard", { a: { kind: "heavy", hp: 1 } }).tank("a").hp).toBe(3);
    expect(steal("star").shoot("a").state.bullets).toMatchObject([{ speed: 80, breaksSteel: false }]);
    expect(steal("gun").shoot("a").state.bullets).toMatchObject([{ speed: 80, breaksSteel: true }]);
  });
});

describe("the rules that upgrades set", () => {
  test("the base's wall is mended on time, and steel in it stays", () => {
    const game = frontline("PP PP", { rules: { wallMendTicks: 100 } });
    game.state.cells[BASE_WALL[0]] = Cell.steel;
    const wall = () => BASE_WALL.map((index) => game.state.cells[index]);
    game.play(99);
    expect(wall()).not.toContain(Cell.brick);
    game.play(2);
    expect(wall()).toEqual([Cell.steel, ...Array(7).fill(Cell.brick)]);
  });

  test("a player comes back with the least stars", () => {
    const game = frontline("aa aa .. PP PP", { rules: { leastStars: 1 }, tanks: { P: { stars: 3 } } });
    expect(game.shoot("a").play(20).view().players[0]).toMatchObject({ lives: 2, stars: 1 });
  });

  test("a power-up is taken from further, and lasts longer", () => {
    const game = frontline("PP PP", { rules: { pickupRange: 3 * CELL, powerUpPercent: 150 } });
    game.state.powerUp = { kind: "clock", x: 4 * CELL, y: CELL };
    expect(game.play(1).state.freezeTicks).toBe(960);
  });
});
