import { expect, test } from "vitest";
import { coverageOf } from "../../../../src/games/defence/editor/coverage.ts";
import { BLANK, formatDraft, parseDraft } from "../../../../src/games/defence/editor/draft.ts";
import { faultsOf } from "../../../../src/games/defence/editor/faults.ts";
import { stockWaves } from "../../../../src/games/defence/editor/stock-waves.ts";
import { withSuggestedSlots } from "../../../../src/games/defence/editor/suggest-slots.ts";
import { moneyBefore, testSetup } from "../../../../src/games/defence/editor/test-setup.ts";
import { MAPS } from "../../../../src/games/defence/maps/campaign.ts";
import { parseMap } from "../../../../src/games/defence/maps/read.ts";
import { RULES } from "../../../../src/games/defence/sim/rules.ts";
import { create, step } from "../../../../src/games/defence/sim/step.ts";
import { BEND, points } from "./open-editor.ts";

const group = (kind, count, route = 1) => ({ kind, count, at: 0, gap: 1, route });
const PLAYABLE = { ...BEND, slots: points("500,420") };

test.each(MAPS)("$name comes out of the editor as it went in, with no fault or warning", (map) => {
  const text = formatDraft(parseDraft(formatDraft(map)));
  expect([parseMap(text), faultsOf(map)]).toEqual([map, []]);
});

test("a draft keeps what is unfinished, and a damaged field costs no other", () => {
  const unfinished = { ...BLANK, waves: [[], [group("tank", 2, 3)]], notes: "Later" };
  expect(parseDraft(formatDraft(unfinished))).toEqual(unfinished);
  expect(parseDraft(JSON.stringify({ ...PLAYABLE, lakes: "wet" }))).toEqual(PLAYABLE);
  for (const text of ["", "null", "[1]", "{"])
    expect(parseDraft(text)).toEqual({ ...BLANK, growth: 0, break: 8 });
});

test.each([
  [{ routes: [], slots: [], waves: [] }, ["noRoutes", "noSlots", "noWaves"]],
  [{ slots: points("500,420 520,420 1000,900") }, ["tooNear slots 1", "underBase slots 2", "onRoad slots 2"]],
  [{ slots: points("500,420 580,420") }, ["overlaps slots 1"]],
  [{ slots: points("1800,100") }, ["outOfRange slots 0"]],
  [{ landmarks: [{ kind: "barn", at: [500, 440] }] }, ["underLandmark slots 0"]],
  [{ features: [{ kind: "lamp", at: [500, 440] }] }, ["underFeature slots 0", "overlaps slots 0"]],
  [{ features: ["lamp", "tunnel"].map((kind) => ({ kind, at: [300, 800] })) }, ["offRoad features 1"]],
  [{ waves: [[group("truck", 1)], [], [group("truck", 1, 2)]] }, ["noRoute wave 3", "emptyWave wave 2"]],
  [{ routes: [...BEND.routes, points("100,900 400,900")] }, ["unusedRoute routes 1"]],
  [{ slots: points("500,300"), waves: [[group("chopper", 1)]] }, []],
])("%j has the faults %j", (changes, expected) => {
  const describe = ({ kind, thing, wave }) =>
    [kind, thing?.kind, thing?.index, wave && `wave ${wave}`].join(" ").replace(/ +/g, " ").trim();
  expect(faultsOf({ ...PLAYABLE, ...changes }).map(describe)).toEqual(expected);
});

test("a slot covers the road within a Legend's range: more from a hill, and less at night or by a tunnel", () => {
  const routes = [points("0,300 1000,300")];
  const percentWith = (changes) => coverageOf({ ...BLANK, routes, ...changes }, [500, 420]).percent;
  const plain = percentWith({});
  expect(plain).toBeCloseTo(Math.sqrt(RULES.towers.legend.levels[0].range ** 2 - 120 ** 2) / 5, -0.5);
  expect(percentWith({ routes: [...routes, ...routes] })).toBe(plain);
  expect(percentWith({ features: [{ kind: "hill", at: [500, 420] }] })).toBeGreaterThan(plain);
  expect(percentWith({ features: [{ kind: "tunnel", at: [500, 300] }] })).toBeLessThan(plain);
  expect(percentWith({ night: true })).toBeLessThan(plain);
});

/** Builds one kind wherever it can, and starts the waves. */
function playWith(tower, setup) {
  const state = create(setup);
  while (state.outcome === "playing") {
    const build = { type: "build", slot: state.towers.length, tower };
    step(state, state.tick === 300 ? [{ type: "call" }] : state.tick % 30 === 0 ? [build] : []);
  }
  return state;
}

test.each([
  ["one straight road", ["60,540 1860,540"]],
  ["a short bend", ["200,300 700,300 700,700"]],
  ["two roads", ["60,200 1860,200", "60,880 1860,880"]],
])("a new map with %s and the suggested slots has no fault, and plain towers win it", (_, routes) => {
  const drawn = { ...BLANK, routes: routes.map(points), waves: stockWaves(routes.length) };
  const map = { ...drawn, slots: withSuggestedSlots(drawn) };
  expect(faultsOf(map)).toEqual([]);
  for (const tower of ["legend", "rattler"])
    expect(playWith(tower, testSetup(map, 1, 1)).outcome).toBe("won");
});

test("a test from a later wave starts with what the earlier waves would have paid", () => {
  const map = {
    ...PLAYABLE,
    money: 5000,
    slots: withSuggestedSlots(BEND),
    waves: [[group("carrier", 2)], [group("truck", 3)]],
  };
  const played = playWith("rattler", testSetup({ ...map, waves: map.waves.slice(0, 1) }, 1, 1));
  const spent = played.towers.reduce((sum, tower) => sum + tower.spent, 0);
  expect(moneyBefore(map, 2)).toBe(played.money + spent);
  expect(create(testSetup({ ...map, start: 0 }, 2, 1))).toMatchObject({
    money: played.money + spent,
    wave: 1,
    breakTicks: null,
  });
});
