import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hashOfState } from "../../../../src/engine/core/hash.ts";
import { offerAfter } from "../../../../src/games/tanks/frontline/upgrades/upgrades.ts";
import { tankRoomRules as rules } from "../../../../src/games/tanks/online/room-rules.ts";
import { DIFFICULTIES, RULE_SET_NAMES } from "../../../../src/games/tanks/sim/rules.ts";
import { isBot } from "../../../../src/games/tanks/sim/seats.ts";
import { TERRAIN_BY_SYMBOL } from "../../../../src/games/tanks/sim/symbols.ts";
import { CAMPAIGN } from "../../../../src/games/tanks/stages/campaign.ts";
import { formatStage } from "../../../../src/games/tanks/stages/stage-text.ts";

const { simulation } = rules;
const TWO = ["person", "person"];
const packOf = (count) => ({ name: "Mine", stages: CAMPAIGN.slice(0, count).map(formatStage) });

/** A room's first match, ended by `end`. `next` gives what follows it. */
function played(chosen, seats, end) {
  const settings = rules.readSettings({ ...rules.defaultSettings, ...chosen });
  const setup = rules.firstSetup({ settings, seats, seed: 1 });
  const state = Object.assign(simulation.create(setup), { outcome: "won" });
  end?.(state);
  const next = ({ now = seats, choice, newcomers = [] } = {}) =>
    rules.setupAfter({ settings, seats: now, seed: 2 }, { setup, state, choice, newcomers });
  return { settings, setup, state, next };
}

const withPlayers =
  (...players) =>
  (state) =>
    players.forEach((player, seat) => Object.assign(state.players[seat], player));

describe("after a stage", () => {
  test("a win carries scores and lives on, and an added seat brings nothing", () => {
    const { next } = played({ rules: "arcade", stage: 4 }, TWO, withPlayers({ score: 900, lives: 2 }));
    const { setup, isNewRun } = next({ now: [...TWO, "person"], newcomers: [2] });
    expect([isNewRun, setup.stageNumber]).toEqual([false, 5]);
    expect(setup.players).toMatchObject([{ score: 900, lives: 2 }, { score: 0 }, { score: 0 }]);
  });

  test("a loss starts a new run at the same stage", () => {
    const { next } = played({ stage: 4 }, TWO, (state) => (state.outcome = "lost"));
    expect(next()).toMatchObject({ isNewRun: true, setup: { stageNumber: 4, seed: 2 } });
  });

  test("a pack starts over after its last stage, unless the rules have a second round", () => {
    const after = (name) => played({ rules: name, pack: packOf(2), stage: 2 }, TWO).next();
    expect(after("standard")).toMatchObject({ isNewRun: true, setup: { stageNumber: 1 } });
    expect(after("arcade")).toMatchObject({ isNewRun: false, setup: { stageNumber: 3 } });
  });

  test("bots do not go on for people who are out, but do where everyone only watches", () => {
    const end = withPlayers({ lives: 0 }, { lives: 1 });
    const isNewRun = (seats, now) => played({ rules: "arcade" }, seats, end).next({ now }).isNewRun;
    expect(isNewRun(["person", "bot"])).toBe(true);
    expect(isNewRun(TWO)).toBe(false);
    // The one who was left has gone.
    expect(isNewRun(TWO, ["person", "bot"])).toBe(true);
    expect(isNewRun(["bot", "bot"])).toBe(false);
  });

  test("whoever takes over a seat gets none of its score, and is not out", () => {
    const end = withPlayers({ score: 100 }, { score: 700, lives: 0 }, { score: 500, lives: 2 });
    const { next } = played({ rules: "arcade" }, [...TWO, "bot"], end);
    const state = simulation.create(next({ now: [...TWO, "person"], newcomers: [1, 2] }).setup);
    expect(state.players.map(({ score, lives }) => [score, lives])).toEqual([
      [100, state.rules.lives],
      [0, state.rules.lives],
      [0, 2],
    ]);
    expect(isBot(state, 2)).toBe(false);
  });

  test("the upgrade is the one voted for, if it was on offer", () => {
    const { setup, next } = played({ rules: "frontline" }, TWO);
    const offer = offerAfter(setup);
    const taken = (choice) => next({ choice }).setup.upgrades;
    expect([offer[2], "constructor", undefined].map(taken)).toEqual([[offer[2]], [offer[0]], [offer[0]]]);
  });

  test("a spare tank adds to the lives that a newcomer starts with", () => {
    const { setup, state, next } = Array.from({ length: 34 }, (_, index) =>
      played({ rules: "frontline", stage: index + 1 }, ["person"]),
    ).find(({ setup }) => offerAfter(setup).includes("life"));
    const { players } = next({ now: TWO, choice: "life", newcomers: [1] }).setup;
    expect(players.map(({ lives }) => lives)).toEqual([state.players[0].lives + 1, setup.rules.lives + 1]);
  });

  test("only a vote on an upgrade waits longer", () => {
    const waitOf = (...match) => (({ settings, state }) => rules.voteMs(settings, state))(played(...match));
    expect(waitOf({ rules: "frontline" }, TWO)).toBeGreaterThan(10_000);
    expect(waitOf({ rules: "frontline" }, TWO, (state) => (state.outcome = "lost"))).toBeUndefined();
    expect(waitOf({ rules: "frontline", stage: 35 }, TWO)).toBeUndefined();
    expect(waitOf({ rules: "arcade" }, TWO)).toBeUndefined();
  });
});

test("a boss gets a longer curtain, but not at a retry", () => {
  const [plain, boss] = ["standard", "frontline"].map(
    (name, index) => played({ rules: name, stage: 4 + index }, TWO).state,
  );
  expect(rules.curtainMs(boss, plain)).toBeGreaterThanOrEqual(5000);
  expect(rules.curtainMs(boss, boss)).toBe(rules.curtainMs(plain));
  expect(rules.curtainMs(plain)).toBeLessThan(3000);
});

test("rounds go through the arenas with whoever has joined, and a match won leads to a rematch", () => {
  const wonWith = (wins) => (state) => {
    state.versus.winner = 0;
    state.versus.standing = { ...state.versus.standing, wins };
  };
  expect(played({ mode: "versus" }, TWO, wonWith([0, 0])).next({ now: [...TWO, "bot"] })).toMatchObject({
    isNewRun: false,
    setup: { stageNumber: 2, standing: { round: 2, wins: [1, 0] }, players: [{}, {}, {}], bots: [2] },
  });
  expect(played({ mode: "versus", stage: 3 }, TWO, wonWith([2, 1])).next()).toMatchObject({
    isNewRun: true,
    setup: { stageNumber: 3, standing: { round: 1, wins: [0, 0] } },
  });
});

test.each([
  { stage: 36 },
  { mode: "versus", stage: 9 },
  { mode: "daily" },
  { mode: "daily", day: "2027-02-30" },
  { pack: packOf(2), stage: 3 },
  { pack: { name: "", stages: [] } },
  { pack: { name: "", stages: ["no stage"] } },
  { pack: { name: "", stages: Array(101).fill(formatStage(CAMPAIGN[0])) } },
])("settings that cannot be played are refused: %#", (chosen) => {
  expect(() => rules.readSettings({ ...rules.defaultSettings, ...chosen })).toThrow();
});

test("whatever settings pass can be played and followed, and are the same match beyond the wire", () => {
  const symbol = fc.constantFrom(...TERRAIN_BY_SYMBOL.keys());
  // A few symbols that repeat make fields of solid steel or water too.
  const text = fc
    .tuple(
      fc.string({ maxLength: 8 }),
      fc.constantFrom("", "world: snow", "enemies: 20 armour"),
      fc.array(symbol, { minLength: 1, maxLength: 7 }),
    )
    .map(([name, line, symbols]) =>
      [`name: ${name}`, line, ...symbols.join("").repeat(676).match(/.{26}/g).slice(0, 26)].join("\n"),
    );
  const chosen = fc.record(
    {
      mode: fc.constantFrom("campaign", "campaign", "versus", "survival", "daily"),
      rules: fc.constantFrom(...RULE_SET_NAMES),
      difficulty: fc.constantFrom(...DIFFICULTIES),
      day: fc.constantFrom("0000-01-01", "1969-12-31", "2027-01-31", "9999-12-31"),
      stage: fc.oneof(fc.integer({ min: 1, max: 8 }), fc.constantFrom(35, 100)),
      pack: fc
        .tuple(text, fc.constantFrom(1, 8, 100))
        .map(([stage, count]) => ({ name: "", stages: Array(count).fill(stage) })),
    },
    { requiredKeys: ["mode", "rules", "difficulty", "day"] },
  );
  const party = fc.array(fc.constantFrom("person", "bot"), { minLength: 1, maxLength: 4 });
  const sent = (data) => JSON.parse(JSON.stringify(data));
  const modes = new Set();

  const property = fc.property(chosen, party, fc.nat(), fc.boolean(), (data, people, seed, wins) => {
    let settings;
    try {
      settings = rules.readSettings(data);
    } catch {
      fc.pre(false);
    }
    modes.add(settings.mode);
    const seats = people.length < rules.seatingOf(settings).least ? [...people, "bot"] : people;
    const setup = rules.firstSetup({ settings, seats, seed });
    const state = simulation.create(setup);
    const play = (ticks, ...copies) => {
      // New ones, as for a stand-in.
      const bots = seats.map((_, seat) => rules.createBot(settings, setup, seat));
      for (let tick = 0; tick < ticks && state.outcome === "playing"; tick++) {
        const inputs = bots.map((bot) => bot.read(state));
        for (const each of [state, ...copies]) simulation.step(each, inputs, []);
      }
    };
    expect(hashOfState(simulation.create(sent(setup)))).toBe(hashOfState(state));
    play(60);
    const copy = sent(state);
    play(60, copy);
    expect(copy).toEqual(state);

    state.outcome = wins || state.versus ? "won" : "lost";
    rules.voteMs(settings, state);
    const now = [...seats, "person"].slice(0, 4);
    const next = rules.setupAfter(
      { settings, seats: now, seed },
      { setup, state, choice: "", newcomers: [seats.length] },
    );
    expect(rules.curtainMs(simulation.create(next.setup), state)).toBeGreaterThan(0);
    expect(next.setup.players).toHaveLength(now.length);
    // Or its replay could not be opened.
    for (const each of [setup, next.setup]) simulation.readSetup(each);
  });
  fc.assert(property, { seed: 1985, numRuns: 25 });
  expect(modes.size).toBe(4);
});
