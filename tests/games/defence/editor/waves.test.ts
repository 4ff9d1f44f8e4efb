import { describe, expect, test } from "vitest";
import { rateMap } from "../../../../src/games/defence/bot/rate-map.ts";
import { botLog } from "../../../../src/games/defence/editor/bot-trial/bot-log.ts";
import { BotTrial } from "../../../../src/games/defence/editor/bot-trial/bot-trial.ts";
import { BLANK } from "../../../../src/games/defence/editor/draft.ts";
import { hasStockWaves } from "../../../../src/games/defence/editor/stock-waves.ts";
import { moneyBefore } from "../../../../src/games/defence/editor/test-setup.ts";
import { curveOf } from "../../../../src/games/defence/editor/waves/curve.ts";
import { axisFor, endOf, moved, spread } from "../../../../src/games/defence/editor/waves/timing.ts";
import { WaveEditor } from "../../../../src/games/defence/editor/waves/wave-editor.ts";
import { LIMITS } from "../../../../src/games/defence/maps/schema.ts";
import { defenceSetup } from "../../../../src/games/defence/setup.ts";
import { create, step } from "../../../../src/games/defence/sim/step.ts";
import { BEND, openEditor, points } from "./open-editor.ts";

const group = (kind, count, more) => ({ kind, count, at: 0, gap: 1, route: 1, ...more });

function openWaves(changes) {
  const opened = openEditor({ ...BEND, ...changes });
  const kinds = () => opened.map().waves.map((groups) => groups.map(({ kind }) => kind).join("+"));
  return { ...opened, kinds, waves: new WaveEditor(opened.editor) };
}

describe("the curve", () => {
  test("has the health of all that a match sends, with growth and what splits off", () => {
    const map = {
      ...BEND,
      ...{ money: 1000, lives: 99, growth: 35, slots: points("400,420 600,420 800,420") },
      waves: [[group("truck", 2)], [group("carrier", 2), group("buggy", 3, { at: 2 })]],
    };
    const state = create(defenceSetup({ stage: map, seed: 0 }));
    step(state, [...[0, 1, 2].map((slot) => ({ type: "build", slot, tower: "rail" })), { type: "call" }]);
    const seen = new Set(state.enemies);
    while (state.outcome === "playing") {
      step(state, []);
      for (const enemy of state.enemies) seen.add(enemy);
    }
    const healthOf = (number) =>
      [...seen].filter(({ wave }) => wave === number).reduce((sum, { fullHp }) => sum + fullHp, 0);
    expect([...seen].some(({ kind }) => kind === "mite")).toBe(true);
    expect(curveOf(map)).toMatchObject(
      [1, 2].map((wave) => ({ health: healthOf(wave), money: moneyBefore(map, wave) })),
    );
  });

  test("counts more launches on a longer route", () => {
    const healthOn = (route) =>
      curveOf({ ...BLANK, routes: [points(route)], waves: [[group("airship", 1)]] })[0].health;
    expect(healthOn("0,0 1900,0 1900,1000")).toBeGreaterThan(healthOn("0,0 300,0"));
  });

  test("marks a spike and all of a dull stretch, and nothing in a new map", () => {
    const waves = [10, 10, 40, 10, 10, 10, 3, 3, 3, 10].map((count) => [group("truck", count)]);
    const paces = (map) => curveOf(map).map(({ pace = "-" }) => pace);
    expect(paces({ ...BEND, growth: 0, bounty: 0, waves }).join(" ")).toBe(
      "- - spike - - - lull lull lull -",
    );
    expect(new Set(paces(BEND))).toEqual(new Set("-"));
  });
});

test("a drag snaps, and keeps a group on its axis and within a map's limits", () => {
  const five = group("truck", 5, { at: 2 });
  expect([1.3, -9, 99].map((seconds) => moved(five, seconds, 12).at)).toEqual([3.5, 0, 8]);
  expect([2.25, -9, 99].map((seconds) => spread(five, seconds, 12).gap)).toEqual([1.55, 0, 2.5]);
  const longest = group("mite", LIMITS.enemiesInWave, { at: LIMITS.seconds, gap: LIMITS.gap });
  const { seconds, marks } = axisFor([longest]);
  expect([seconds > endOf(longest), marks.length]).toEqual([true, 6]);
  expect([moved(longest, 999, seconds), spread(longest, 9999, seconds)]).toEqual([longest, longest]);
});

describe("the wave editor", () => {
  test("makes each edit one step, and an undo shows the wave that it changes", () => {
    const { waves, kinds } = openWaves({ waves: [[group("mite", 9)], [group("tank", 1)]] });
    const versions = [kinds()];
    for (const edit of [
      () => waves.addGroup("ghost"),
      () => waves.editGroups("earlier"),
      () => waves.editGroups("copy"),
      () => waves.changeGroup({ kind: "buggy" }),
      () => waves.editWaves("later"),
      () => waves.editWaves("copy"),
      () => waves.editGroups("remove"),
      () => waves.addWave(),
    ]) {
      edit();
      versions.push(kinds());
    }
    expect(versions.pop()).toEqual(["tank", "ghost+buggy+mite", "buggy+mite", "truck"]);
    waves.choose(0);
    waves.editWaves("earlier");
    waves.stepHistory(-1);
    expect([kinds(), waves.waves.chosen]).toEqual([versions.pop(), 2]);
    for (const version of versions.reverse()) {
      waves.stepHistory(-1);
      expect(kinds()).toEqual(version);
    }
  });

  test("joins the presses on one number, and loses no earlier step when that comes back to where it was", () => {
    const { waves, editor, map } = openWaves();
    waves.setMapNumber("growth", 20);
    for (const count of [6, 5, 4, 3]) waves.setGroupNumber("count", count);
    expect(editor.history.at).toBe(2);
    waves.stepHistory(-1);
    expect([map().growth, hasStockWaves(map())]).toEqual([20, true]);
  });

  test("stops at the limits, and starts again from no waves", () => {
    const full = Array(LIMITS.waves).fill(Array(LIMITS.groups).fill(group("mite", 1)));
    const { waves, editor } = openWaves({ waves: full });
    for (const add of [() => waves.addWave(), () => waves.addGroup("tank"), () => waves.editWaves("copy")])
      add();
    expect(editor.history.at).toBe(0);
    editor.change({ waves: [], routes: [] });
    waves.addGroup("tank");
    expect(editor.map.value.waves).toEqual([[group("tank", 5)]]);
  });
});

describe("the bot's try", () => {
  const SHORT = { slots: points("600,420 880,420"), waves: [[group("truck", 3)]] };

  test("holds for the map that was tried, whatever its look, and again after an undo", async () => {
    const { editor } = openWaves(SHORT);
    const bot = new BotTrial(editor);
    await bot.start();
    editor.change({ name: "Bend", theme: "snow" });
    expect(bot.rating.value.hardness).toBe("easy");
    editor.change({ lives: 3 });
    expect([bot.rating.value, bot.result.value.hardness]).toEqual([undefined, "easy"]);
    editor.stepHistory(-1);
    expect(bot.rating.value.hardness).toBe("easy");
    editor.open({ map: { ...BEND, ...SHORT, lives: 1 } });
    expect(bot.result.value).toBeUndefined();
  });

  test("has a replay that ends as its trial did, won or lost", async () => {
    const map = {
      ...BEND,
      ...SHORT,
      money: 130,
      lives: 2,
      waves: [[group("tank", 2, { gap: 6 })], [group("tank", 8, { gap: 2 })]],
    };
    const steps = rateMap(map, 150_000);
    let step = steps.next();
    while (!step.done) step = steps.next();
    const trials = Object.entries(step.value.trials);
    expect(new Set(trials.map(([, { outcome }]) => outcome))).toEqual(new Set(["won", "lost"]));
    for (const [difficulty, trial] of trials) {
      const { outcome, lives, wave } = trial;
      expect((await botLog(map, difficulty, trial)).state).toMatchObject({ outcome, lives, wave });
    }
  });

  test("stops when the map changes", async () => {
    const { editor } = openWaves(SHORT);
    const bot = new BotTrial(editor);
    const trying = bot.start();
    expect(bot.progress.value.share).toBe(0);
    editor.change({ money: 50 });
    await trying;
    expect([bot.progress.value, bot.result.value]).toEqual([undefined, undefined]);
  });
});
