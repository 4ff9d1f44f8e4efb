import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { hashOf } from "../../../src/engine/core/hash.ts";
import { createRandom, randomBelow } from "../../../src/engine/core/random.ts";
import { Display } from "../../../src/engine/display/display.ts";
import { RoomRunner } from "../../../src/engine/net/room-runner.ts";
import { MatchLog } from "../../../src/engine/runner/match-log.ts";
import { checkReplay } from "../../../src/engine/runner/seekable-replay.ts";
import { SteppedMatch } from "../../../src/engine/runner/stepped-match.ts";
import { defenceRecording } from "../../../src/games/defence/recording.ts";
import { defenceSetup } from "../../../src/games/defence/setup.ts";
import { TOWER_KINDS } from "../../../src/games/defence/sim/rules.ts";
import { tankPresentation } from "../../../src/games/tanks/presentation.ts";
import { tankRecording } from "../../../src/games/tanks/recording.ts";
import { tankSetup } from "../../../src/games/tanks/setup.ts";
import { fire } from "../../../src/games/tanks/sim/combat/firing.ts";
import { CELL, GRID } from "../../../src/games/tanks/sim/field.ts";
import { tankOf } from "../../../src/games/tanks/sim/state.ts";

const TICKS = 420;

/** A page whose first seat does what `inputAt` says. Each `frame` plays one tick. */
function pageOf(rules, setup, inputAt = () => ({}), prepare = () => {}) {
  const log = new MatchLog(rules, setup);
  prepare(log.state);
  const page = { log, events: [], causes: [], rollbacks: 0, ms: 0 };
  page.runner = new RoomRunner(log, {
    clock: () => ({ tick: 0, atMs: 0, speed: 1 }),
    arrivalMs: () => page.ms,
    readInputs: (_, tick) => new Map([[0, inputAt(tick)]]),
    sendOrder: vi.fn(),
  });
  const see = (state, events) => {
    page.events.push(...events);
    page.causes.push(...causesOf(rules, state, events));
  };
  page.runner.listen({ onTick: see, onOrder: see, onCorrect: () => page.rollbacks++ });
  page.frames = (count) => {
    for (let frame = 0; frame < count; frame++) {
      page.ms += 1000 / 60;
      page.runner.keepUp(1 / 60);
    }
  };
  page.confirm = (...inputs) => page.runner.predicted.confirmTick(rules.inputs.encode(inputs));
  return page;
}

const causesOf = (rules, state, events) => events.map((event) => rules.causeOf(event, state));
const countsOf = (causes) =>
  causes.reduce((counts, cause) => counts.set(cause, (counts.get(cause) ?? 0) + 1), new Map());

/** `script` has each tick's `inputs` and `orders`. They reach the page up to `most` ticks late. */
async function expectSameAsOnTime(rules, setup, script, most, inputAt) {
  const log = new MatchLog(rules, setup);
  const onTime = new SteppedMatch(rules, log.state, log);
  const meant = script.map(() => []);
  const obey = (order, at) => {
    const premise = rules.orderChecks.premiseOf(log.state, order);
    meant[at].push({ order, premise });
    return rules.orderChecks.refusalOf(log.state, order, premise) ? [] : onTime.obey(order);
  };
  const causes = script.flatMap(({ inputs, orders }, at) =>
    causesOf(rules, log.state, [...onTime.step(inputs, []), ...orders.flatMap((order) => obey(order, at))]),
  );

  const page = pageOf(rules, setup, inputAt);
  const random = createRandom(most);
  for (let [frame, arrived] = [0, 0]; arrived < script.length; frame++) {
    for (
      const due = frame - randomBelow(random, most + 1);
      arrived < Math.min(due, script.length);
      arrived++
    ) {
      page.confirm(...script[arrived].inputs);
      for (const order of meant[arrived]) page.runner.predicted.confirmOrder(order, false);
    }
    page.frames(1);
    if (page.log.position > arrived) throw new Error(`Tick ${page.log.position} was logged on a guess.`);
  }

  expect(hashOf(page.log.state)).toBe(hashOf(log.state));
  expect(page.log.replay()).toEqual(log.replay());
  expect(hashOf((await checkReplay(rules, page.log.replay())).end)).toBe(hashOf(log.state));
  if (page.runner.isMatchOver) expect(hashOf(page.runner.state)).toBe(hashOf(log.state));
  // A wrong guess may show more than happened, but all that happened is shown.
  const shown = countsOf(page.causes);
  expect([...countsOf(causes)].filter(([cause, count]) => !(shown.get(cause) >= count))).toEqual([]);
  return page;
}

describe("ticks that come late end in the same hash and replay as ticks on time", () => {
  const delay = fc.integer({ min: 1, max: 30 });

  test("in the tank battle", async () => {
    const input = fc.record({
      move: fc.constantFrom(undefined, "up", "right", "down", "left"),
      fire: fc.boolean(),
    });
    const keys = fc
      .array(fc.tuple(input, fc.integer({ min: 1, max: 40 })), { minLength: 8, maxLength: 40 })
      .map((holds) => holds.flatMap(([each, ticks]) => Array(ticks).fill(each)));
    const options = fc.record({
      stage: fc.integer({ min: 1, max: 35 }),
      seed: fc.nat(),
      rules: fc.constantFrom("standard", "arcade"),
    });
    const seen = { rollbacks: 0, outcomes: 0 };
    const property = fc.asyncProperty(
      options,
      keys,
      keys,
      delay,
      fc.nat(3),
      async (chosen, own, far, most, late) => {
        // The server may have had this page's own keys late too.
        const script = Array.from({ length: TICKS }, (_, at) => ({
          inputs: [own.at((at - late) % own.length), far[at % far.length]],
          orders: [],
        }));
        const setup = tankSetup({ ...chosen, players: 2 });
        const page = await expectSameAsOnTime(
          tankRecording,
          setup,
          script,
          most,
          (tick) => own[(tick - 1) % own.length],
        );
        // These happen once to a tank or a base, however often their tick is played.
        const once = page.events.filter(({ type }) => ["tankArriving", "baseRuined"].includes(type));
        const byTank = once.map(({ type, tank }) => `${type} ${tank}`);
        expect([...countsOf(byTank)].filter(([, count]) => count > 1)).toEqual([]);
        // Nor does a tank arrive again under another id.
        expect(once.filter(({ side }) => side === "enemy")).toHaveLength(
          tankRecording.create(setup).enemiesToCome - page.runner.state.enemiesToCome,
        );
        seen.rollbacks += page.rollbacks;
        seen.outcomes += Number(page.runner.outcome !== "playing");
      },
    );
    await fc.assert(property, { seed: 1985, numRuns: 40 });
    expect(seen.rollbacks).toBeGreaterThan(400);
    expect(seen.outcomes).toBeGreaterThan(0);
  });

  test("in the tower defence, where seats give orders", () => {
    const slot = fc.nat(3);
    const order = fc.oneof(
      fc.record({ type: fc.constant("build"), slot, tower: fc.constantFrom(...TOWER_KINDS) }),
      fc.record({ type: fc.constantFrom("upgrade", "sell"), slot }),
      fc.constant({ type: "call" }),
    );
    const orders = fc.array(fc.tuple(fc.nat(TICKS - 1), order), { minLength: 8, maxLength: 40, size: "max" });
    const property = fc.asyncProperty(orders, delay, async (given, most) => {
      const script = Array.from({ length: TICKS }, (_, at) => ({
        inputs: [],
        orders: given.flatMap(([tick, each]) => (tick === at ? each : [])),
      }));
      await expectSameAsOnTime(defenceRecording, defenceSetup({ stage: 1, seed: 1 }), script, most);
    });
    return fc.assert(property, { seed: 1985, numRuns: 20 });
  });
});

describe("a player's tank", () => {
  const countOf = ({ events }, wanted) =>
    events.filter(({ type, side }) => type === wanted && side === "player").length;

  /** The first seat's tank is gone, and comes back in the sixth tick. */
  function returning(inputAt) {
    return pageOf(tankRecording, tankSetup({ stage: 1, seed: 1, players: 2 }), inputAt, (state) => {
      state.tanks = state.tanks.filter(({ id }) => id !== state.players[0].tankId);
      state.players[0].returnTicks = 5;
    });
  }

  test("that has just come back is not heard to fire again when a rollback changes its id", () => {
    const page = returning((tick) => ({ fire: tick === 8 }));
    page.frames(10);
    const guessedId = page.runner.state.players[0].tankId;
    expect(countOf(page, "fired")).toBe(1);
    // The other's shot takes an id.
    for (let tick = 1; tick <= 10; tick++) page.confirm({ fire: tick === 8 }, { fire: tick === 2 });
    page.frames(1);
    expect(page.runner.state.players[0].tankId).not.toBe(guessedId);
    expect(countOf(page, "fired")).toBe(2);
  });

  /** An enemy's bullet is about to graze the second seat's tank, unless that drives off to the right. */
  function underFire() {
    const page = pageOf(tankRecording, tankSetup({ stage: 1, seed: 1, players: 2 }), undefined, (state) => {
      state.cells.fill(0, 0, 23 * GRID);
      const tank = tankOf(state, state.players[1]);
      tank.shieldTicks = 0;
      const enemy = { ...tank, id: 99, side: "enemy", kind: "light", dir: "down" };
      fire(state, { ...enemy, x: tank.x - CELL + 60, y: tank.y - 5 * CELL }, []);
    });
    page.frames(24);
    expect(tankOf(page.runner.state, page.runner.state.players[1])).toBeUndefined();
    return page;
  }

  test.for([
    ["never, if it has dodged", { move: "right" }, 0],
    ["once, if it has not", {}, 1],
  ])("that is lost on a guess explodes %s", ([, input, explosions]) => {
    const page = underFire();
    expect(countOf(page, "tankDestroyed")).toBe(0);
    for (let tick = 1; tick <= 30; tick++) {
      page.confirm({}, input);
      page.frames(1);
    }
    expect([countOf(page, "tankDestroyed"), page.rollbacks > 0]).toEqual([explosions, explosions === 0]);
  });

  test("that was lost during a stall still explodes, but not one that was lost while the page was hidden", () => {
    const explosionsAfter = (ticks) => {
      const page = underFire();
      for (let tick = 1; tick <= ticks; tick++) page.confirm({}, {});
      page.ms = (ticks * 1000) / 60;
      page.frames(1);
      return countOf(page, "tankDestroyed");
    };
    expect([70, 200].map(explosionsAfter)).toEqual([1, 0]);
  });
});

describe("a rollback on the display", () => {
  function setUp() {
    for (const name of ["innerWidth", "innerHeight", "devicePixelRatio"]) vi.stubGlobal(name, 1);
    onTestFinished(() => vi.unstubAllGlobals());
    const view = { reset: vi.fn(), observe: vi.fn(), correct: vi.fn() };
    const canvas = { rebuilds: { subscribe: vi.fn() }, viewOf: () => view, setFrameLoop: vi.fn() };
    const sounds = [];
    const display = new Display(canvas, { play: ({ name }) => sounds.push(name), setLoops: vi.fn() });
    const page = pageOf(tankRecording, tankSetup({ stage: 1, seed: 1, players: 2 }), (tick) => ({
      fire: tick === 1,
    }));
    display.configure({ speed: 1, audible: true, music: [] });
    display.show({ presentation: tankPresentation, runner: page.runner });
    return { ...page, view, shots: () => sounds.filter((name) => name === "shot").length };
  }

  test("keeps the view's effects, plays no sound twice, and plays the one that it brings", () => {
    const { log, runner, view, frames, confirm, shots } = setUp();
    frames(6);
    expect([shots(), log.position]).toEqual([1, 0]);

    const guessed = runner.state;
    // So the view knows from the start that this match rests on guesses.
    expect(view.correct.mock.calls.splice(0)).toEqual([[guessed, guessed]]);
    for (let tick = 1; tick <= 6; tick++) confirm({ fire: tick === 1 }, { move: "right", fire: tick === 3 });
    frames(1);
    expect(runner.state).not.toBe(guessed);
    expect([shots(), log.position, runner.position]).toEqual([2, 6, 7]);
    const fired = view.observe.mock.calls
      .flatMap(([, events]) => events)
      .filter(({ type }) => type === "fired");
    expect(fired.map(({ tank }) => tank)).toEqual(runner.state.players.map(({ tankId }) => tankId));
    expect(view.reset).toHaveBeenCalledOnce();
    expect(view.correct.mock.calls).toEqual([[guessed, runner.state]]);
  });

  test("after a long time unseen starts the view afresh, and plays no old sound", () => {
    const { view, frames, confirm, shots } = setUp();
    for (let tick = 1; tick <= 100; tick++) confirm({}, { fire: tick === 3 });
    frames(1);
    expect([view.reset.mock.calls.length, shots()]).toEqual([2, 0]);
  });

  test("gives no result that rests on a guess, and takes that guess back", () => {
    const { runner, events, frames, confirm } = setUp();
    // From the second seat's entry, this would shoot through the wall into the base.
    for (let tick = 1; tick <= 13; tick++) confirm({}, { move: "left", fire: true });
    frames(120);
    expect(runner.state.tick).toBeLessThan(100);
    expect([runner.state.ending, runner.outcome, runner.hasEnded]).toEqual([null, "playing", false]);
    for (let tick = 14; tick <= 120; tick++) confirm({}, {});
    frames(1);
    expect(runner.state).toMatchObject({ ending: null, tick: runner.predicted.tick });
    expect(events.filter(({ type }) => type === "baseRuined")).toEqual([]);
  });
});
