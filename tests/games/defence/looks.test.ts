import { Color } from "three";
import { expect, test } from "vitest";
import { rgb } from "../../../src/engine/render/colour.ts";
import { PlainModels } from "../../../src/engine/render/mesh/plain-models.ts";
import { FACES } from "../../../src/engine/render/mesh/quads.ts";
import { Models, placementAt } from "../../../src/engine/render/models.ts";
import { MAPS } from "../../../src/games/defence/maps/campaign.ts";
import { ENEMY_KINDS, RULES, TOWER_KINDS } from "../../../src/games/defence/sim/rules.ts";
import { SPECIALIST_NAMES } from "../../../src/games/defence/sim/specialists/table.ts";
import { DetailBudget } from "../../../src/games/defence/view/crowding.ts";
import { loadDefenceModels } from "../../../src/games/defence/view/defence-models.ts";
import { layOutMap } from "../../../src/games/defence/view/land/map-layout.ts";
import { sceneryBoxes } from "../../../src/games/defence/view/land/scenery.ts";
import { distanceTo } from "./scenario.ts";

const plainModels = new PlainModels();
const models = loadDefenceModels(new Models(), plainModels);
const layouts = MAPS.map((map) => [map.name, layOutMap(map, RULES), map]);

/** As WCAG reckons them. */
function luminance(colour) {
  const { r, g, b } = new Color(...colour).convertSRGBToLinear();
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}
const contrast = (one, other) => (Math.max(one, other) + 0.05) / (Math.min(one, other) + 0.05);

/** The mean luminance of a model from above. */
function lightnessOf(kind) {
  const upward = [...models[kind].voxels.values()].sort((one, other) => one.y - other.y);
  const tops = [...new Map(upward.map((voxel) => [`${voxel.x} ${voxel.z}`, voxel])).values()];
  return tops.reduce((sum, { colour }) => sum + luminance(colour), 0) / tops.length;
}
const lightestEnemy = Math.max(...ENEMY_KINDS.map(lightnessOf));

test.each([...TOWER_KINDS, ...SPECIALIST_NAMES])("in grey, the %s is far lighter than any enemy", (kind) => {
  expect(lightnessOf(kind)).toBeGreaterThan(2.5 * lightestEnemy);
});

test.each(layouts)(
  "in grey, every enemy stands out from the road of %s, and no plant from its land",
  (_, layout) => {
    const { theme, plants } = layout;
    expect(contrast(lightestEnemy, luminance(rgb(theme.road)))).toBeGreaterThan(2);
    const land = luminance(rgb(theme.land[1]));
    // A trunk has no top that shows.
    const boxes = sceneryBoxes({ ...layout, props: plants }).filter(({ faces }) => faces.includes(FACES.top));
    expect(Math.max(...boxes.map(({ colour }) => contrast(luminance(colour), land)))).toBeLessThan(2.6);
  },
);

test.each(layouts)("the plants of %s keep clear of its roads and slots", (_, { plants, roads, slots }) => {
  const lines = roads.map((road) => road.map(({ x, z }) => [x, z]));
  expect(plants.length).toBeGreaterThan(15);
  for (const { x, z } of plants) {
    expect(Math.min(...lines.map((line) => distanceTo(line, x, z)))).toBeGreaterThan(1.5);
    expect(Math.min(...slots.map((slot) => Math.hypot(slot.x - x, slot.z - z)))).toBeGreaterThan(1.8);
  }
});

test.each(ENEMY_KINDS)("in a crowd, a %s has at most 8 faces from above", (kind) => {
  models[kind].drawPlain(placementAt());
  plainModels.flush();
  expect(plainModels.mesh.geometry.drawRange.count / 6).toSatisfy((faces) => faces > 1 && faces <= 8);
});

test("detail goes one model at a time as a crowd grows, and in a close-up to what is near", () => {
  const budget = new DetailBudget(40);
  const inFull = (count, closeUp) => {
    budget.beginFrame(count, closeUp);
    return Array.from({ length: count }, (_, x) => x).filter((x) => budget.spendOn({ x, z: 0 }));
  };
  expect([40, 41, 60, 80, 500].map((count) => inFull(count).length)).toEqual([40, 39, 20, 0, 0]);
  expect(inFull(500, { x: 300, z: 0, span: 1, turn: 0 })).toEqual([299, 300, 301]);
});
