import { expect, test } from "vitest";
import { createRandom, pick, randomBetween } from "../../../../src/engine/core/random.ts";
import { formatDraft, parseDraft } from "../../../../src/games/defence/editor/draft.ts";
import { isPlayable } from "../../../../src/games/defence/editor/faults.ts";
import { TOOLS } from "../../../../src/games/defence/editor/tools.ts";
import { parseMap } from "../../../../src/games/defence/maps/read.ts";
import { FEATURES } from "../../../../src/games/defence/sim/map.ts";
import { BEND, openEditor, points } from "./open-editor.ts";

test("clicks draw a route that snaps to the edge, to straight lines and to the grid, and slots come next", () => {
  const { click, routes, tools } = openEditor();
  click("8,293 705,322 731,808 1910,790");
  expect([routes(), tools.choice.value.tool]).toEqual([["60,300 700,300 700,800 1860,800"], "route"]);
  click("1870,805");
  expect([routes().length, tools.pen.value, tools.choice.value.tool]).toEqual([1, undefined, "slot"]);
});

test.each(["1900,1200", "1920,1080", "900,-150"])(
  "a second click at %s, beyond the last waypoint's reach, still ends the route",
  (spot) => {
    const { click, map, tools } = openEditor();
    click(`300,500 ${spot} ${spot}`);
    expect([map().routes[0].length, tools.pen.value]).toEqual([2, undefined]);
  },
);

test("an unsteady drag becomes its corners, in one step", () => {
  const { drag, routes, editor } = openEditor();
  drag("200,200 400,215 600,185 800,210 815,400 790,600 805,800");
  expect(routes()).toEqual(["200,200 800,200 800,800"]);
  editor.stepHistory(-1);
  expect(routes()).toEqual([]);
});

test("a route that meets another follows it to its base, and they then move together", () => {
  const { use, click, drag, routes, map } = openEditor(BEND);
  use("route");
  click("200,600 985,605");
  expect(routes()).toEqual(["200,300 1000,300 1000,600 1000,900", "200,600 1000,600 1000,900"]);
  expect(
    new Set(
      map()
        .waves.flat()
        .map(({ route }) => route),
    ),
  ).toEqual(new Set([1, 2]));
  drag("1000,900 1400,900");
  expect(map().routes.map((route) => route.at(-1))).toEqual(points("1400,900 1400,900"));
});

test("a drag on the road bends it, and erasing the bend makes it straight again", () => {
  const { use, click, drag, routes } = openEditor(BEND);
  use("move");
  drag("600,310 600,510");
  expect(routes()).toEqual(["200,300 600,500 1000,300 1000,900"]);
  use("erase");
  click("600,500");
  expect(routes()).toEqual(["200,300 1000,300 1000,900"]);
});

test("waves that were edited keep their routes when an earlier route goes", () => {
  const routes = [...BEND.routes, points("200,600 600,600"), points("200,900 600,900")];
  const waves = [[1, 2, 3].map((route) => ({ kind: "truck", count: route, at: 0, gap: 1, route }))];
  const { use, click, map } = openEditor({ ...BEND, routes, waves });
  use("erase");
  click("400,600");
  expect(map().waves[0].map(({ route }) => route)).toEqual([1, 1, 2]);
});

test("a slot goes beside the road, a hill under a slot, and a drawbridge on the road", () => {
  const { use, click, map } = openEditor(BEND);
  click("500,375 925,380");
  expect(map().slots).toEqual(points("500,420 880,420"));
  use("feature", { feature: "hill" });
  click("540,450");
  use("feature", { feature: "drawbridge" });
  click("1070,700");
  expect(map().features.map(({ at }) => at)).toEqual(points("500,420 1000,700"));
});

test("a lake is drawn from corner to corner, resized by a corner and moved by its middle", () => {
  const { use, drag, map } = openEditor(BEND);
  use("lake");
  drag("1200,200 1600,400");
  drag("1600,400 1800,600");
  drag("1500,400 1400,500");
  expect(map().lakes).toEqual([[1400, 500, 600, 400]]);
});

test("a fault shows while its slot is still held, and Undo drops the drag alone", () => {
  const { tools, editor, map } = openEditor({ ...BEND, slots: points("500,420") });
  tools.moveTo([500, 420]);
  tools.press();
  tools.moveTo([500, 300]);
  expect(editor.faults.value).toEqual([{ kind: "onRoad", thing: { kind: "slots", index: 0 } }]);
  editor.stepHistory(-1);
  tools.release();
  expect([map().slots, editor.faults.value]).toEqual([points("500,420"), []]);
});

test("a fifth route is refused, and says so", () => {
  const routes = [100, 300, 500, 700].map((y) => points(`100,${y} 900,${y}`));
  const { use, drag, map, tools } = openEditor({ ...BEND, routes });
  use("route");
  drag("1200,200 1600,200");
  expect([map().routes, tools.full.value]).toEqual([routes, "routes"]);
});

test.each([1, 2, 3])(
  "no stroke makes a map that its text cannot hold, or one with a fault that is not shown (seed %i)",
  (seed) => {
    const random = createRandom(seed);
    const { editor, tools, use } = openEditor();
    const somewhere = () => [randomBetween(random, 0, 1920), randomBetween(random, 0, 1080)];
    const target = () =>
      pick(random, [somewhere(), pick(random, [somewhere(), ...editor.map.value.routes.flat()])]);
    for (let turn = 0; turn < 150; turn++) {
      if (turn % 4 === 0)
        use(pick(random, [...TOOLS, "route", "route"]), { feature: pick(random, FEATURES) });
      tools.moveTo(target());
      tools.press();
      for (let moves = pick(random, [0, 0, 1, 4]); moves > 0; moves--) tools.moveTo(target());
      const text = formatDraft(tools.shownMap.value);
      expect(formatDraft(parseDraft(text))).toBe(text);
      tools.release();
      if (isPlayable(editor.faults.value)) parseMap(text);
      else expect(() => parseMap(text)).toThrow();
      if (turn % 7 === 0) editor.stepHistory(-1);
    }
  },
);
