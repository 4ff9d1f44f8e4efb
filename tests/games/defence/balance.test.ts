import { describe, expect, test } from "vitest";
import { hashOf } from "../../../src/engine/core/hash.ts";
import { MAPS } from "../../../src/games/defence/maps/campaign.ts";
import { CAMPAIGN_TABLE } from "../../../src/games/defence/maps/campaign-table.ts";
import { FEATURE_RULES, NIGHT_SIGHT } from "../../../src/games/defence/sim/features/table.ts";
import { POWERS } from "../../../src/games/defence/sim/powers/table.ts";
import {
  BASIC_ENEMY_KINDS,
  RULES,
  SPECIAL_ENEMY_KINDS,
  TOWER_KINDS,
} from "../../../src/games/defence/sim/rules.ts";
import {
  ABILITIES,
  drives,
  isSpecial,
  SPECIAL_ENEMIES,
} from "../../../src/games/defence/sim/special-enemies/table.ts";
import {
  BRANCHES,
  JOBS,
  SPECIALIST_NAMES,
  SPECIALISTS,
} from "../../../src/games/defence/sim/specialists/table.ts";
import { DIFFICULTIES } from "../../../src/games/defence/sim/state.ts";
import { bundled } from "../../bench/bundled.ts";
import PLANS from "./balance/plans.json";
import { distanceTo, PLAIN } from "./scenario.ts";

const fast = await bundled("tests/games/defence/balance/entry.ts");
const { planner, SENSIBLE, setupOf } = fast;

const NUMBERS = MAPS.map((_, index) => index + 1);
const kindsIn = (maps) => maps.flatMap(({ waves }) => waves.flat().map(({ kind }) => kind));

function once(compute) {
  const known = new Map();
  return (key) => known.get(key) ?? known.set(key, compute(key)).get(key);
}

describe("the first eight maps", () => {
  const FIRST = MAPS.slice(0, 8);
  const play = (stage, bot, endless = false) =>
    fast.playOut({ ...setupOf(`${stage} normal`), endless }, bot).state;
  const playSensibly = once((stage) => play(stage, planner(SENSIBLE)));

  describe.each(NUMBERS.slice(0, 8))("map %i", (stage) => {
    test("is won by a sensible plan", () => expect(playSensibly(stage).outcome).toBe("won"));

    test(`is ${stage < 4 ? "won" : "lost"} with Legends that are never upgraded`, () => {
      expect(play(stage, planner(["legend"], { upgrades: false })).outcome).toBe(stage < 4 ? "won" : "lost");
    });

    test(`is ${stage < 5 ? "won" : "lost"} with upgraded Legends alone`, () => {
      expect(play(stage, planner(["legend"])).outcome).toBe(stage < 5 ? "won" : "lost");
    });
  });

  test("one winning plan has every tower", () => {
    const { outcome, towers } = playSensibly(6);
    expect([outcome, new Set(towers.map(({ kind }) => kind))]).toEqual(["won", new Set(TOWER_KINDS)]);
  });

  test("endless play outlasts the map, and ends", () => {
    expect(play(2, planner(SENSIBLE), true)).toMatchObject({
      outcome: "lost",
      wavesHeld: expect.toSatisfy((waves) => waves > 10),
    });
  });

  test("have every basic enemy, and some forks", () => {
    expect(FIRST.map(({ waves }) => waves.length)).toEqual([6, 10, 12, 14, 16, 20, 24, 30]);
    expect(new Set(kindsIn(FIRST))).toEqual(new Set(BASIC_ENEMY_KINDS));
    expect(FIRST.filter(({ routes }) => routes.length === 2)).toHaveLength(4);
  });
});

test("the campaign has 16 maps, and all but the first wait for the player", () => {
  expect([MAPS.length, MAPS.filter(({ start }) => start !== undefined)]).toEqual([16, [MAPS[0]]]);
});

test("the later maps bring in every special enemy, and no wave has two new ones", () => {
  const met = new Set();
  for (const groups of MAPS.flatMap(({ waves }) => waves)) {
    const before = met.size;
    for (const { kind } of groups) if (isSpecial(kind)) met.add(kind);
    expect(met.size - before).toBeLessThan(2);
  }
  expect(met).toEqual(new Set(SPECIAL_ENEMY_KINDS));
});

const playKept = once((key) => fast.playPlan(key, PLANS[key]));

describe.each(NUMBERS)("map %i", (stage) => {
  const { routes, slots, waves, growth } = MAPS[stage - 1];

  test("has its slots clear of its roads", () => {
    for (const { route } of waves.flat().filter(({ kind }) => drives(RULES, kind)))
      for (const [x, y] of slots) expect(distanceTo(routes[route - 1], x, y)).toBeGreaterThan(105);
  });

  test("is lost with no towers", () => {
    const idle = { alarm: Infinity, lastCalled: 0, orders: [] };
    const state = fast.playToEnd(fast.create(setupOf(`${stage} normal`)), fast.planPlayer(idle));
    expect(state.outcome).toBe("lost");
  });

  test("is won on Easy by a newcomer", () => {
    expect(fast.playToEnd(fast.create(setupOf(`${stage} easy`)), fast.newcomer()).outcome).toBe("won");
  });

  test.each(DIFFICULTIES)("has a challenge that can be won on %s", (difficulty) => {
    expect(playKept(`${stage} ${difficulty} challenge`).outcome).toBe("won");
  });

  test("can be won on Normal", () => expect(playKept(`${stage} normal`).outcome).toBe("won"));

  test("can be won on Hard with either of two main towers", () => {
    const [best, other] = [playKept(`${stage} hard`), playKept(`${stage} hard other`)];
    expect([best.outcome, other.outcome]).toEqual(["won", "won"]);
    expect(other.main).not.toBe(best.main);
  });

  if (!CAMPAIGN_TABLE[stage - 1].isFixed)
    test("grows faster on Hard", () => expect(setupOf(`${stage} hard`).map.growth).toBeGreaterThan(growth));
});

// Anything wins the tutorial, so its plan would prove nothing.
test.each([...TOWER_KINDS, ...SPECIALIST_NAMES])(
  "the %s is in some map's best plan, but not in all",
  (name) => {
    const uses = NUMBERS.slice(1).map((stage) => playKept(`${stage} hard`).used.includes(name));
    expect(new Set(uses)).toEqual(new Set([true, false]));
  },
);

// The benchmark plays every pattern. These are among the strongest.
test.each([
  ["normal", "rattler,mortar,frost map upgrade -", [10, 9, 13]],
  ["normal", "rattler,frost,frost map upgrade 1", [10, 9, 13]],
  ["hard", "rattler,mortar,rattler cover upgrade -", [9, 7, 4, 5, 3, 2]],
])("on %s, %s wins fewer than half of the maps", (difficulty, pattern, maps) => {
  expect(fast.patternsThatWin(0, difficulty, [pattern]).get(pattern)).toEqual(maps);
});

test.each(["normal", "hard"])("on %s, Rattler, Rattler, Rail wins fewer than 3 maps", (difficulty) => {
  const patterns = ["map", "cover"].map((slots) => `rattler,rattler,rail ${slots} build -`);
  expect([...fast.patternsThatWin(3, difficulty, patterns)]).toEqual([]);
});

test("the numbers that replays depend on are as released", () => {
  const tables = [
    BRANCHES,
    SPECIALISTS,
    JOBS,
    SPECIAL_ENEMIES,
    ABILITIES,
    POWERS,
    FEATURE_RULES,
    NIGHT_SIGHT,
  ];
  expect(hashOf(tables)).toBe("d716a09d829ef56e");
});

describe("the bot's rating of a map", () => {
  function rate(changes, effort) {
    const steps = fast.rateMap(fast.readMap({ ...PLAIN, start: undefined, ...changes }), effort);
    for (const shares = []; ;) {
      const { done, value } = steps.next();
      if (done) return { ...value, shares };
      shares.push(value.share);
    }
  }
  const SHORT = 400_000;

  test("is easy where a newcomer wins", () => {
    const won = { outcome: "won", lives: 10, wave: 1 };
    expect(rate({})).toMatchObject({ hardness: "easy", trials: { easy: won, normal: won, hard: won } });
  });

  test("is medium where it takes the right tower", () => {
    const map = { money: 440, lives: 1, slots: [[900, 100]], waves: [[{ kind: "tank", count: 3, gap: 9 }]] };
    expect(rate(map, SHORT).hardness).toBe("medium");
  });

  test("names the wave where it fell, and is the same each time", () => {
    const map = { money: 100, waves: [[{ kind: "truck" }], [{ kind: "colossus", count: 30 }]] };
    const rating = rate(map, SHORT);
    expect(rating).toMatchObject({ hardness: "unbeaten", trials: { easy: { outcome: "lost", wave: 2 } } });
    expect(rating.shares).toEqual(rating.shares.toSorted((one, other) => one - other));
    expect(rating.shares.at(-1)).toSatisfy((share) => share > 0.9 && share <= 1);
    expect(rate(map, SHORT)).toEqual(rating);
  });

  test("is unknown for a map that is too long to play through", () => {
    const { hardness, trials } = rate({ waves: [[{ kind: "mite", count: 1000, gap: 60 }]] }, SHORT);
    expect([hardness, trials.normal.outcome]).toEqual(["unknown", "undecided"]);
  });
});
