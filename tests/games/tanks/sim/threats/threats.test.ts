import { describe, expect, test } from "vitest";
import { THREAT_KINDS } from "../../../../../src/games/tanks/sim/kinds.ts";
import { FUSE_TICKS, SHELL_TICKS } from "../../../../../src/games/tanks/sim/threats/hazards.ts";
import { STALKERS } from "../../../../../src/games/tanks/sim/threats/stalkers.ts";
import { DOWN, FIRE, RIGHT } from "../scenario.ts";
import { against } from "./kit.ts";

const STILL = { enemySpeed: 0 };
const seen = (game) => game.view().tanks.find(({ side }) => side === "enemy");

describe.each(THREAT_KINDS)("a %s", (kind) => {
  test("is announced once", () => {
    expect(against(kind, "aa").play(200).lines("announced")).toEqual(["1: a is announced"]);
  });

  test("is frozen by the clock, and destroyed by the grenade", () => {
    const game = against(kind, "aa").play(30).give("clock").play(1);
    const before = seen(game);
    expect(seen(game.play(600))).toEqual(before);
    expect(game.give("grenade").play(1).lines("a is destroyed")).toHaveLength(1);
  });
});

describe("a sapper", () => {
  const MAZE = `
    @@@@@@@@
    @aa....@
    @aa....@
    @@@@@##@
    ..@....@
    ..@....@
    ..@..@@@
    ..@..@..
    ..####..
    ..#**#..
    ..#**#..`;

  test("drills its way round steel to the base, and sets a charge after a warning", () => {
    const game = against("sapper", MAZE, { at: [9, 15], tanks: { P: { x: 0 } } });
    const set = game.until("charge at");
    expect(game.story()).toEqual([
      "a is announced",
      "brick 14,18 breaks",
      "brick 15,18 breaks",
      "a prepares",
      "charge at 13,22",
    ]);
    expect(game.until("base is ruined") - set).toBe(FUSE_TICKS - 1);
  });

  test("sets no charge where steel is all round the base", () => {
    const game = against("sapper", "aa.... aa.... ...... ..@@@@ ..@**@ ..@**@", { at: [9, 20] });
    expect(game.play(1200).story()).toEqual(["a is announced"]);
  });

  test("waits for another's charge", () => {
    const game = against("sapper", "aa....bb", {
      at: [9, 18],
      tanks: { b: { kind: "sapper" }, P: { x: 0 } },
    });
    game.until("base is ruined");
    expect(game.lines("charge at")).toHaveLength(1);
  });
});

describe("a mortar", () => {
  test("lobs two shells over steel, at the spot where the player stands", () => {
    const game = against("mortar", "aa@@......PP aa@@......PP", { pressure: STILL });
    const marked = game.until("shell at");
    expect(game.until("P is destroyed") - marked).toBe(SHELL_TICKS - 1);
    expect(game.story().slice(1, 4)).toEqual(["a prepares", "shell at 11,1", "shell at 11,1"]);
  });

  test("leads a moving player with its second shell", () => {
    const game = against("mortar", "aa........PP", { pressure: STILL });
    game.until("shell at");
    game.until("shell at", DOWN);
    expect(game.view().hazards[1].y).toBe(game.where("P")[1] + 6);
  });

  test("cannot hit a player who is near", () => {
    expect(against("mortar", "aa..PP", { pressure: STILL }).play(900).story()).toEqual(["a is announced"]);
  });
});

describe("a sniper", () => {
  const aiming = () => {
    const game = against("sniper", "aa", { at: [20, 4], tanks: { P: { x: 4, y: 6 } } });
    game.until("a prepares");
    return game;
  };

  test("finds a line, shows it for most of a second, and then hits from afar at once", () => {
    const game = aiming();
    const warned = game.state.tick;
    expect(seen(game)).toMatchObject({
      y: 6,
      dir: "left",
      phase: "prepare",
      phaseTicks: STALKERS.sniper.aimTicks,
    });
    expect(seen(game).x).toBeGreaterThanOrEqual(11);
    expect(game.until("a fires") - warned).toBe(STALKERS.sniper.aimTicks);
    expect(game.until("P is destroyed") - warned).toBeLessThan(STALKERS.sniper.aimTicks + 25);
  });

  test("misses a player who steps off the line", () => {
    const game = aiming().play(30).play(15, DOWN);
    game.until("enemy bullet ends");
    expect(game.story().at(-1)).toBe("enemy bullet ends on edge");
  });

  test("keeps its line when another enemy drives into it", () => {
    const game = against("sniper", "aa..bb", {
      a: { dir: "right", phase: "prepare", phaseTicks: 50 },
      tanks: { b: { dir: "left", travelled: -9999 } },
    }).play(40);
    expect([game.tank("a").dir, game.tank("b").dir]).toEqual(["right", "right"]);
  });

  test("holds its fire if a miss would ruin the base", () => {
    const game = against("sniper", "aa", { at: [12, 0], a: { phase: "prepare", phaseTicks: 5 } });
    expect(game.play(20).lines("fires")).toEqual([]);
  });
});

describe("a miner", () => {
  test("makes for the players' half, and lays mines apart from each other and from the players' entry", () => {
    const mines = against("miner", "aa").play(1500).view().hazards;
    expect(mines.length).toBeGreaterThan(4);
    expect(Math.max(...mines.map(({ y }) => y))).toBeGreaterThan(12);
    const spots = [...mines, { x: 9, y: 25 }];
    for (const one of spots)
      for (const other of spots)
        if (one !== other) expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeGreaterThanOrEqual(3);
  });

  test("hides none under grass", () => {
    expect(against("miner", "aa", { terrain: "%" }).play(900).view().hazards).toEqual([]);
  });
});

describe("a hovercraft", () => {
  const river = ["aa", "aa", ...Array(3).fill("~".repeat(26))].join(" ");

  test.each([
    ["across a river", river],
    ["on dry land", "aa"],
  ])("comes for the player %s, and warns before it fires", (_, map) => {
    const game = against("hover", map);
    const warned = game.until("a prepares");
    expect(warned).toBeLessThan(300);
    expect(game.where("a")[1]).toBeGreaterThan(15);
    expect(game.until("a fires") - warned).toBe(STALKERS.hover.aimTicks);
    game.until("P is destroyed");
  });

  test("is the only threat that crosses water", () => {
    for (const kind of THREAT_KINDS.filter((each) => each !== "hover"))
      expect(against(kind, river).play(400).where("a")[1], kind).toBe(0);
  });
});

describe("a shielded tank", () => {
  test.each([
    ["left", "armour", 2],
    ["up", "tank", 1],
    ["down", "tank", 1],
    ["right", "tank", 1],
  ])("that faces %s ends a shot from the left on its %s", (dir, on, hp) => {
    const game = against("shielded", "PP...aa", {
      a: { dir },
      tanks: { P: { dir: "right" } },
      pressure: STILL,
    });
    game.play(1, FIRE).play(20);
    expect(game.story()).toContain(`player bullet ends on ${on}`);
    expect(game.tank("a").hp).toBe(hp);
  });

  test("stands still for over half a second before each turn", () => {
    const game = against("shielded", "aa", { at: [12, 4] });
    const waits = [];
    for (let tick = 0, still = 0; tick < 1200; tick++) {
      const { dir } = game.tank("a");
      const { dir: now, moving } = game.play(1, RIGHT).tank("a");
      if (now !== dir) waits.push(still);
      still = moving ? 0 : still + 1;
    }
    expect(waits.length).toBeGreaterThan(1);
    expect(Math.min(...waits)).toBeGreaterThan(30);
  });
});

describe("a phantom", () => {
  test("is unseen on its way, and shows for its warning before it fires", () => {
    const game = against("phantom", "aa").play(100);
    expect(seen(game).unseen).toBe(true);
    const warned = game.until("a prepares");
    expect(seen(game).unseen).toBeUndefined();
    expect(game.until("a fires") - warned).toBe(STALKERS.phantom.aimTicks);
  });

  test.each([
    ["near a player", "aa..PP", {}],
    ["once it is hit", "aa", { hp: 1 }],
  ])("shows %s", (_, map, a) => {
    expect(seen(against("phantom", map, { a, pressure: STILL }).play(5))).not.toHaveProperty("unseen");
  });
});
