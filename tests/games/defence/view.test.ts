import { expect, test } from "vitest";
import { PACK_NAMES } from "../../../src/engine/audio/all-sounds.ts";
import { Models } from "../../../src/engine/render/models.ts";
import { MAPS } from "../../../src/games/defence/maps/campaign.ts";
import { slotToward } from "../../../src/games/defence/play/picking.ts";
import { ENEMY_KINDS, TOWER_KINDS } from "../../../src/games/defence/sim/rules.ts";
import { defenceSoundtrack } from "../../../src/games/defence/soundtrack.ts";
import { loadDefenceModels } from "../../../src/games/defence/view/defence-models.ts";
import { SCALE } from "../../../src/games/defence/view/scale.ts";
import { scenario } from "./scenario.ts";

const models = loadDefenceModels(new Models());

test("the first map's enemy is about 110 units across", () => {
  expect(models.raider.across * SCALE).toBeCloseTo(110, -1);
});

test.each(TOWER_KINDS)("each level adds to the %s's turret, not only to its plinth", (kind) => {
  const turret = [...models[kind].voxels.values()].filter(({ y }) => y > 3);
  for (const level of [1, 2, 3])
    expect(turret.filter((voxel) => voxel.level === level).length).toBeGreaterThan(20);
});

test.each(MAPS.map((map) => [map.name, map]))("the arrows reach every slot of %s", (_, { slots }) => {
  const reached = new Set([0]);
  for (const from of reached) {
    for (const [x, y] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ])
      reached.add(slotToward(slots, ([x, y]) => ({ x, y }), from, { x, y }));
  }
  expect(reached.size).toBe(slots.length);
});

test("every sound that the game asks for exists", () => {
  const events = [
    ...["built", "upgraded", "sold", "aimed", "refused", "waveBegan", "leaked", "mending"].map((type) => ({
      type,
    })),
    ...TOWER_KINDS.flatMap((kind) => ["fired", "landed"].map((type) => ({ type, kind }))),
    ...ENEMY_KINDS.map((kind) => ({ type: "killed", kind })),
  ];
  const names = [
    ...defenceSoundtrack.cues(scenario().state, events).map(({ name }) => name),
    ...defenceSoundtrack.loops(scenario().state).map(({ tune }) => tune),
  ];
  // The eight plain events, a shot for each tower, the mortar's shell, four kinds of kill and the march.
  expect(names).toHaveLength(8 + TOWER_KINDS.length + 1 + 4 + 1);
  expect(PACK_NAMES).toEqual(expect.arrayContaining(names));
});
