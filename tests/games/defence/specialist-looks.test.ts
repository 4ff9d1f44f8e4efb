import { expect, test } from "vitest";
import { SOUND_NAMES } from "../../../src/engine/audio/all-sounds.ts";
import { Effects } from "../../../src/engine/render/effects.ts";
import { PlainModels } from "../../../src/engine/render/mesh/plain-models.ts";
import { Models, placementAt } from "../../../src/engine/render/models.ts";
import { ROLES } from "../../../src/engine/render/voxels.ts";
import { JOBS, SPECIALIST_NAMES, SPECIALISTS } from "../../../src/games/defence/sim/specialists/table.ts";
import { step } from "../../../src/games/defence/sim/step.ts";
import { defenceSoundtrack } from "../../../src/games/defence/soundtrack.ts";
import { Billboards } from "../../../src/games/defence/view/billboards.ts";
import { loadDefenceModels } from "../../../src/games/defence/view/defence-models.ts";
import { EnemyMeshes } from "../../../src/games/defence/view/enemy-meshes.ts";
import { DEPTH, SCALE, SIM_SCALE, WIDTH } from "../../../src/games/defence/view/scale.ts";
import { Flight } from "../../../src/games/defence/view/shots.ts";
import { endOfLance } from "../../../src/games/defence/view/specialists/beams.ts";
import { SpecialistEffects } from "../../../src/games/defence/view/specialists/specialist-effects.ts";
import { scenario } from "./scenario.ts";

const plainModels = new PlainModels();
const models = loadDefenceModels(new Models(), plainModels);
const effects = new Effects(WIDTH, DEPTH);
const TOUGH = Object.fromEntries(["truck", "tank", "chopper"].map((kind) => [kind, { health: 999 }]));

/** One specialist against one enemy that outlasts it. */
function duel(name, kind = name === "harpoon" ? "chopper" : "truck") {
  const game = scenario({ waves: [[{ kind }]] }, TOUGH)
    .specialist(name)
    .until("entered");
  game.state.enemies[0].hp = 100_000;
  return game;
}

/** How many rectangles a view draws for a state that it has just sought to. */
function drawnFor(state) {
  const billboards = new Billboards();
  const enemies = new EnemyMeshes(models, effects);
  enemies.reset(state);
  new SpecialistEffects(effects, billboards, plainModels, enemies).draw(state, 1, state.tick / 60);
  billboards.flush();
  return billboards.mesh.geometry.drawRange.count / 6;
}

test("no two specialists have one outline, from above or from the side", () => {
  for (const axis of ["x", "y"]) {
    const outlines = SPECIALIST_NAMES.map((name) => {
      const turret = [...models[name].voxels.values()].filter(({ y }) => y > 4);
      return new Set(turret.map((voxel) => `${voxel[axis]} ${voxel.z}`));
    });
    for (const [index, one] of outlines.entries())
      for (const other of outlines.slice(index + 1)) {
        const either = new Set([...one, ...other]).size;
        expect((one.size + other.size - either) / either).toBeLessThan(0.8);
      }
  }
});

test("no turret takes a voxel from the plinth, which would show as a notch when it turns", () => {
  const plinthOf = (name) => [...models[name].voxels.values()].filter(({ role }) => ROLES[role] === "plinth");
  expect(new Set(SPECIALIST_NAMES.map((name) => plinthOf(name).length)).size).toBe(1);
});

test.each(SPECIALIST_NAMES)("in a crowd, the %s has at most 18 faces from above", (name) => {
  plainModels.flush();
  models[name].drawPlain({ ...placementAt(), level: 4 });
  plainModels.flush();
  expect(plainModels.mesh.geometry.drawRange.count / 6).toSatisfy((faces) => faces > 5 && faces <= 18);
});

test.each(SPECIALIST_NAMES)("the %s's shot leaves its muzzle, and arrives as it lands", (name) => {
  const game = duel(name);
  const isAtEnemy = ({ target }) => target !== 0;
  while (!game.state.shots.some(isAtEnemy)) game.play(1);
  const shot = game.state.shots.find(isAtEnemy);
  const flight = new Flight();
  flight.follow(game.state, shot, 0);
  expect(flight.flown).toBe(0);
  flight.follow(game.play(shot.ticksLeft - 1).state, shot, 1);
  expect(flight.at.x).toBeCloseTo(shot.x / SIM_SCALE);
  expect(flight.at.z).toBeCloseTo(shot.y / SIM_SCALE);
});

test.each(SPECIALIST_NAMES)("the %s is heard with sounds that exist, and fires with its own", (name) => {
  const game = duel(name).play(300);
  const types = ["upgraded", "fired", "landed", "mineLaid", "mineBlew", "frozen", "grounded"];
  const events = [...types.flatMap(game.events), { type: "shattered" }, { type: "finished" }];
  const names = defenceSoundtrack.cues(game.state, events).map((cue) => cue.name);
  expect(names).toEqual(expect.arrayContaining(["specialise", `${name}-shot`, "ice-shatter"]));
  expect(SOUND_NAMES).toEqual(expect.arrayContaining(names));
});

test.each([
  ["spotter", "truck"],
  ["shredder", "tank"],
  ["torch", "truck"],
  ["glacier", "truck"],
  ["harpoon", "chopper"],
])("what the %s leaves on a %s is drawn from the state alone, but not in a tunnel", (name, kind) => {
  const { state } = duel(name, kind).until("landed").order({ type: "sell", slot: 0 }).play(1);
  expect(drawnFor(state)).toBeGreaterThan(0);
  state.enemies[0].status.inTunnel = true;
  expect(drawnFor(state)).toBe(0);
});

test("fire does not cover a crowd, and blocks of ice do not pile up", () => {
  const { state } = duel("torch").until("landed");
  const [enemy] = state.enemies;
  const drawnOn = (count, status) => {
    const copy = (_, index) => ({ ...enemy, id: index + 1, status: { ...enemy.status, ...status } });
    return drawnFor({ ...state, enemies: Array.from({ length: count }, copy) });
  };
  expect(drawnOn(600)).toBe(drawnOn(60));
  const frozen = { burn: null, frozenUntil: state.tick + 30 };
  expect(drawnOn(5, frozen)).toBe(drawnOn(1, frozen));
});

test("a jam shows for just as long as it lasts", () => {
  const game = scenario({ waves: [[{ kind: "jammer" }]] })
    .build("flak")
    .until("jammed");
  const { state } = game.play(game.state.towers[0].jammedUntil - game.state.tick - 1);
  expect(drawnFor(state)).toBeGreaterThan(0);
  expect(drawnFor(game.play(1).state)).toBe(0);
});

test("an enemy that is thrown back leaps there by degrees, and lands", () => {
  const { state } = duel("hammer");
  const [enemy] = state.enemies;
  const enemies = new EnemyMeshes(models, effects);
  enemies.reset(state);
  const places = [];
  for (let after = 0; after < 60; after += enemy.status ? 1 : 0) {
    step(state, []);
    enemies.observe(state);
    places.push({ ...enemies.placementOf(enemy, 1, state.tick / 60) });
  }
  const steps = places.slice(1).map(({ x }, at) => x - places[at].x);
  const thrown = JOBS.hammer.distance / SCALE;
  expect(Math.min(...steps)).toSatisfy((longest) => longest < 0 && longest > -thrown / 5);
  expect(Math.max(...places.map(({ y }) => y))).toBeGreaterThan(0.5);
  expect(places.at(-1).y).toBe(0);
  expect(places.at(-1).x).toBeCloseTo(enemy.x / SIM_SCALE, 2);
});

test("the Lance's line goes on to the end of its range, but not off the field", () => {
  const from = { x: 200, y: 500 };
  expect(endOfLance({ from, x: 300, y: 500 }).x).toBeCloseTo(200 + SPECIALISTS.lance.range);
  expect(endOfLance({ from, x: 100, y: 550 })).toEqual({ x: 0, y: 600 });
});
