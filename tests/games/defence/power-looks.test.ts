import { expect, test } from "vitest";
import { SOUND_NAMES } from "../../../src/engine/audio/all-sounds.ts";
import { momentsOf } from "../../../src/games/defence/moments.ts";
import { POWER_NAMES, POWERS } from "../../../src/games/defence/sim/powers/table.ts";
import { defenceSoundtrack } from "../../../src/games/defence/soundtrack.ts";
import { drawUnplaced } from "../../../src/games/defence/view/powers/unplaced.ts";
import { watch } from "./field-looks.ts";
import { scenario } from "./scenario.ts";

/** East, then south, then south-west. No wave starts. */
// prettier-ignore
const BENT = { start: 600, routes: [[[0, 200], [1000, 200], [1000, 600], [700, 900]]] };
const modelOf = (view, wanted) => view.picture().models.find(({ name }) => name === wanted);
const soundsOf = (game, type) =>
  defenceSoundtrack.cues(game.state, game.events(type)).map(({ name }) => name);

test.each([
  [300, 230, 90],
  [1020, 400, 180],
  [1030, 170, 135],
  [850, 750, -135],
])("a barricade aimed at %i, %i faces along its road, at %i degrees", (x, y, degrees) => {
  const { heading } = modelOf(watch(scenario(BENT).power("barricade", x, y)), "barricade");
  expect((heading * 180) / Math.PI).toBeCloseTo(degrees);
});

test("a barricade that is being aimed shows on the road, and not where it cannot go", () => {
  const drawn = [];
  const models = { barricade: { draw: ({ z, heading }) => drawn.push([z, heading]) } };
  for (const y of [260, 500]) drawUnplaced(models, scenario(BENT).state, { power: "barricade", x: 300, y });
  expect(drawn).toEqual([[200 / 60, Math.PI / 2]]);
});

test("a barricade drops in, and wears down while it holds", () => {
  const view = watch(scenario().power("barricade", 300));
  expect(modelOf(view, "barricade").y).toBeGreaterThan(1);
  expect(modelOf(view.play(POWERS.barricade.delayTicks), "barricade").y).toBe(0);
  const levels = new Set();
  for (; view.state.powers.active.length > 0; view.play(10)) levels.add(modelOf(view, "barricade").level);
  expect([...levels]).toEqual([3, 2, 1]);
});

test.each([
  ["truck", "barricade-crumbles", []],
  ["juggernaut", "barricade-breaks", ["loss"]],
])("before a %s, a barricade ends with the sound %s", (kind, sound, moments) => {
  const game = scenario({ waves: [[{ kind }]] })
    .power("barricade", 300)
    .until("powerEnded");
  expect(soundsOf(game, "powerEnded")).toEqual([sound]);
  expect(momentsOf(game.state, game.events("powerEnded")).map(({ kind }) => kind)).toEqual(moments);
});

test("the plane crosses its target without a jump as the strike leaves the state", () => {
  const view = watch(scenario(BENT).power("airstrike", 900));
  const places = Array.from({ length: 120 }, () => modelOf(view.play(1), "airstrike")?.x).filter(Boolean);
  const steps = places.slice(1).map((x, at) => x - places[at]);
  expect([places[0] < 0, places.at(-1) > 32]).toEqual([true, true]);
  expect(Math.min(...steps)).toBeGreaterThan(0.15);
  expect(Math.max(...steps.slice(1).map((step, at) => Math.abs(step - steps[at])))).toBeLessThan(0.05);
  expect(modelOf(view, "airstrike")).toBeUndefined();
});

test("an air strike's circle is drawn over hills and tunnels, until the bombs land", () => {
  const view = watch(scenario().power("airstrike", 900));
  expect(view.play(1).picture().overLand).toBeGreaterThan(0);
  expect(view.play(POWERS.airstrike.delayTicks).picture().overLand).toBe(0);
});

test("an air strike is worth more for each enemy that it catches", () => {
  const weights = [1500, 200].map((x) => {
    const game = scenario({ waves: [[{ kind: "tank", count: 4, gap: 0.2 }]] }).play(90);
    game.power("airstrike", x).until("powerArrived");
    return momentsOf(game.state, game.events("powerArrived"))[0].weight;
  });
  expect(weights).toEqual([0.5, 6.5]);
});

test("the tank grows from a star, fires where it faces, and shrinks away", () => {
  const { delayTicks } = POWERS.tank;
  const view = watch(scenario({ waves: [[{ kind: "colossus" }]] }).power("tank", 60, 400));
  const tank = () => modelOf(view, "tank-power");
  expect(view.play(5).picture()).toMatchObject({ names: ["colossus"], air: 2 });
  view.play(delayTicks - 5);
  const [{ x, y }] = view.state.enemies;
  expect(tank()).toMatchObject({ scale: 1, recoil: 1 });
  expect(Math.cos(tank().heading - Math.atan2(x - 540, 3600 - y))).toBeCloseTo(1);
  while (view.state.powers.active.length > 0) view.play(1);
  view.play(5);
  expect(tank().scale).toSatisfy((scale) => scale > 0 && scale < 1);
  view.play(60);
  expect(tank()).toBeUndefined();
});

test.each(POWER_NAMES)("every sound of the %s exists", (power) => {
  const game = scenario({ waves: [[{ kind: "colossus" }]] })
    .power(power, 200)
    .until("powerEnded");
  const names = ["powerUsed", "powerArrived", "tankFired", "powerEnded"].flatMap((type) =>
    soundsOf(game, type),
  );
  expect(names.length).toBeGreaterThanOrEqual(2);
  expect(SOUND_NAMES).toEqual(expect.arrayContaining(names));
});
