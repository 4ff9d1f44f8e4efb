import fc from "fast-check";
import { expect, test } from "vitest";
import { PACK_NAMES } from "../../../src/engine/audio/all-sounds.ts";
import { Effects } from "../../../src/engine/render/effects.ts";
import { placementAt } from "../../../src/engine/render/models.ts";
import { readMap } from "../../../src/games/defence/maps/read.ts";
import { slotAt } from "../../../src/games/defence/play/picking.ts";
import { FEATURE_RULES, isAt, ticksSinceRaised } from "../../../src/games/defence/sim/features/table.ts";
import { FEATURES, THEMES } from "../../../src/games/defence/sim/map.ts";
import { RULES } from "../../../src/games/defence/sim/rules.ts";
import { defenceSoundtrack } from "../../../src/games/defence/soundtrack.ts";
import { nextLift } from "../../../src/games/defence/view/land/bridge-timing.ts";
import { EnemiesOnLand } from "../../../src/games/defence/view/land/enemies-on-land.ts";
import { HILL_HEIGHT, slotHeight } from "../../../src/games/defence/view/land/height.ts";
import { Land } from "../../../src/games/defence/view/land/land.ts";
import { layOutMap } from "../../../src/games/defence/view/land/map-layout.ts";
import { pixelAt } from "../../../src/games/defence/view/land/pixels.ts";
import { ROOF } from "../../../src/games/defence/view/land/relief.ts";
import { LEAF } from "../../../src/games/defence/view/land/road-works.ts";
import { SolidBoxes } from "../../../src/games/defence/view/land/solid-boxes.ts";
import { DEPTH, SCALE, SIM_SCALE, WIDTH } from "../../../src/games/defence/view/scale.ts";
import { isSideways } from "../../../src/games/defence/view/sideways.ts";
import { PLAIN, scenario } from "./scenario.ts";

const layoutOf = (map) => layOutMap({ ...readMap(PLAIN), ...map }, RULES);
const feature = (kind, x, y = 500) => ({ features: [{ kind, at: [x, y] }] });
const line = (...numbers) => numbers.flatMap((x, at) => (at % 2 ? [] : [[x, numbers[at + 1]]]));
const heightOf = ({ heightAt }, x, y) => heightAt(x / SCALE, y / SCALE);

test("a hill carries the whole of each slot on it, and leaves the road and other slots level", () => {
  const map = { ...feature("hill", 500, 300), slots: line(500, 400, 640, 260) };
  const layout = layoutOf(map);
  expect(map.slots.map((slot) => slotHeight(map, slot))).toEqual([HILL_HEIGHT, 0]);
  for (const [east, south] of line(-50, -50, 50, -50, -50, 50, 50, 50))
    expect(map.slots.map(([x, y]) => heightOf(layout, x + east, y + south))).toEqual([HILL_HEIGHT, 0]);
  expect(heightOf(layout, 500, 480)).toBe(0);
});

test("a slot on a hill is picked where it shows, and not at the foot of the hill", () => {
  const map = { ...feature("hill", 500, 400), slots: [[500, 400]] };
  const project = ([x, y], height = 0) => ({ x, y: y - SCALE * height });
  const picks = [-130, 40].map((south) => slotAt(map, project, { x: 500, y: 400 + south }, 0));
  expect(picks).toEqual([0, undefined]);
});

test("a tunnel roofs each road just where the rules shelter it, with a portal at each end", () => {
  const routes = [line(0, 500, 900, 500, 900, 1000), line(0, 500, 900, 500, 1500, 100)];
  const map = { ...feature("tunnel", 900), routes };
  const layout = layoutOf(map);
  expect(layout.portals).toHaveLength(3);
  for (const point of line(740, 500, 780, 500, 900, 620, 900, 660, 999, 434, 1032, 412))
    expect(heightOf(layout, ...point)).toBe(isAt(map, "tunnel", point) ? ROOF.height : 0);
});

test("a drawbridge lies along its road, over water of its own", () => {
  const { decks, isWater } = layoutOf({ ...feature("drawbridge", 900), routes: [line(500, 100, 1300, 900)] });
  expect(decks).toMatchObject([{ heading: expect.closeTo(0.75 * Math.PI, 1) }]);
  const [{ x, z }] = decks;
  expect([isWater(x, z), isWater(x + 1.2, z - 1.2), isWater(x + 1.2, z + 1.2)]).toEqual([true, true, false]);
});

test("its leaves rise, but never under an enemy, and it rings before they do", () => {
  const waves = [[{ kind: "colossus", count: 4, gap: 8 }]];
  const game = scenario({ ...feature("drawbridge", 850), waves });
  const sounds = new Set();
  let [lift, highest, heldTicks] = [0, 0, 0];
  for (const { state } = game; state.tick < 2600; game.play(1)) {
    lift = nextLift(state, 0, lift);
    highest = Math.max(highest, lift);
    for (const { name } of defenceSoundtrack.loops(state).slice(1)) sounds.add(name);
    if (!state.enemies.some(({ x }) => Math.abs(x / SIM_SCALE - 850 / SCALE) < LEAF.length + 0.9)) continue;
    expect(lift).toBeCloseTo(0);
    if (ticksSinceRaised(state.tick, 0) >= 0) heldTicks++;
  }
  expect([highest, heldTicks > 60]).toEqual([1, true]);
  expect([...sounds]).toEqual(["bridge-bell", "bridge-chains"]);
  expect(PACK_NAMES).toEqual(expect.arrayContaining([...sounds]));
});

test("roads that cross are marked as a crossroads, and a fork is not", () => {
  const routes = [line(0, 600, 1800, 600), line(600, 0, 600, 900, 1200, 900, 1200, 600, 1800, 600)];
  expect(layoutOf({ routes }).crossings).toEqual([{ x: 600 / SCALE, z: 600 / SCALE }]);
});

test("a road is shut until its first wave, which is heard to break it open", () => {
  const routes = [
    ...PLAIN.routes,
    line(900, 800, 1900, 500),
    line(0, 100, 1900, 100),
    line(0, 500, 400, 900),
  ];
  const waves = [1, 4, 2, 2].map((route) => [{ kind: "raider", route }]);
  const game = scenario({ routes, waves, break: 0 }).until("waveBegan", 4);
  expect(layOutMap(game.state.setup.map, RULES).entrances).toMatchObject([
    { isMouth: false, opensAt: 1 },
    { isMouth: true, opensAt: 3 },
    { isMouth: false, opensAt: Infinity },
  ]);
  const heard = game
    .events("waveBegan")
    .map((event) => defenceSoundtrack.cues(game.state, [event]).at(-1).name);
  expect(heard).toEqual(["wave", "wave", "road-opens", "wave"]);
  expect(PACK_NAMES).toContain("road-opens");
});

test("at night the ground is lit as far as a lamp or the player's tank shows enemies", () => {
  const game = scenario({ ...feature("lamp", 900, 700), night: true });
  const land = new Land({ value: 0 });
  land.build(layOutMap(game.state.setup.map, RULES));
  const isLit = (x, y) => (land.draw(game.state), land.night.light[pixelAt(x / SCALE, y / SCALE)] > 0.5);
  const { reach } = FEATURE_RULES.lamp;
  expect([isLit(890 + reach, 700), isLit(910 + reach, 700), isLit(300, 500)]).toEqual([true, false, false]);
  game.play(1).power("tank", 300).until("powerArrived");
  expect(isLit(300, 500)).toBe(true);
});

test("an enemy is a black shape in the dark, has its colours under a lamp, and does not show in a tunnel", () => {
  const features = [...feature("lamp", 700, 600).features, ...feature("tunnel", 1300).features];
  const game = scenario({ features, night: true }).until("entered");
  const onLand = new EnemiesOnLand(new Effects(WIDTH, DEPTH), new SolidBoxes());
  onLand.build(layOutMap(game.state.setup.map, RULES));
  const looks = [300, 700, 1300].map((east) => {
    const [enemy] = game.state.enemies;
    while (enemy.x / SIM_SCALE < east / SCALE) game.play(1);
    const placement = placementAt(enemy.x / SIM_SCALE, enemy.y / SIM_SCALE);
    if (!onLand.place(enemy, placement, { across: 1.5, height: 1 })) return "none";
    return placement.tintAmount > 0.5 ? "black" : "lit";
  });
  expect(looks).toEqual(["black", "lit", "none"]);
});

test("a new slot or wave moves no plant that is out of its way", () => {
  const farWest = ({ plants }) => plants.filter(({ x }) => x < 10).sort((one, other) => one.x - other.x);
  const edited = layoutOf({ slots: [...PLAIN.slots, [1700, 100]], waves: [] });
  expect(farWest(edited).length).toBeGreaterThan(10);
  expect(farWest(edited)).toEqual(farWest(layoutOf({})));
});

test("any map that is being made can be built, and no plant stands on a feature", () => {
  const point = fc.tuple(fc.nat(8), fc.nat(4)).map(([x, y]) => [240 * x, 270 * y]);
  const few = (item, maxLength = 4) => fc.array(item, { maxLength });
  const draft = fc.record({
    routes: few(few(point)),
    slots: few(point),
    waves: few(fc.constant([]), 1),
    features: few(fc.record({ kind: fc.constantFrom(...FEATURES), at: point }), 8),
    night: fc.boolean(),
    theme: fc.constantFrom(THEMES[0], THEMES.at(-1)),
  });
  const land = new Land({ value: 0 });
  const check = (map) => {
    const layout = layoutOf(map);
    land.build(layout);
    for (const { geometry } of land.meshes)
      expect(geometry.getAttribute("position").array.every(Number.isFinite)).toBe(true);
    const gaps = map.features.flatMap(({ at }) =>
      layout.plants.map(({ x, z }) => Math.hypot(at[0] / SCALE - x, at[1] / SCALE - z)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(1);
  };
  const repeated = { routes: [line(0, 0, 0, 0), []], slots: [], waves: [], ...feature("drawbridge", 0, 0) };
  fc.assert(fc.property(draft, check), { seed: 1, numRuns: 8, examples: [[repeated]] });
});

test("the map turns only where that makes it larger, and never as a bar comes", () => {
  const turns = (height, barsHeight = 0) =>
    isSideways({ width: 320, height: 568, hud: true, barsHeight, area: { x: 0, y: 0, width: 320, height } });
  expect([turns(400), turns(260)]).toEqual([true, false]);
  for (let height = 260; height < 400; height++) expect(turns(height - 120, 120)).toBe(turns(height));
});
