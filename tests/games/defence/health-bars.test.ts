import { Box2, Vector2 } from "three";
import { expect, test } from "vitest";
import { Effects } from "../../../src/engine/render/effects.ts";
import { Models } from "../../../src/engine/render/models.ts";
import { FieldCamera } from "../../../src/engine/render/scene/camera.ts";
import { ENEMY_KINDS } from "../../../src/games/defence/sim/rules.ts";
import { loadDefenceModels } from "../../../src/games/defence/view/defence-models.ts";
import { EnemyMeshes } from "../../../src/games/defence/view/enemy-meshes.ts";
import { HealthBars } from "../../../src/games/defence/view/health-bars.ts";
import { Billboards } from "../../../src/games/defence/view/billboards.ts";
import { listedQuads } from "../../engine/render/listed-quads.ts";
import { scenario } from "./scenario.ts";

const models = loadDefenceModels(new Models());
const FIELD = { x: 16, z: 9, width: 32, depth: 18, below: 0, above: 0 };

/** The rectangles of the bars by their colour, with their width in the world and their box on screen. */
function barsOf(state, tilt = 0, turn = 0) {
  const camera = new FieldCamera();
  camera.fit(FIELD, tilt, { x: 0, y: 0, width: 800, height: 600 }, 800, 600, turn);
  camera.updateMatrixWorld();
  const billboards = new Billboards();
  const enemies = new EnemyMeshes(models, new Effects(32, 18));
  enemies.reset(state);
  billboards.beginFrame(camera);
  enemies.drawHealth(new HealthBars(billboards), state, 1, 0, tilt);
  billboards.flush();
  const bars = { outline: [], red: [], green: [] };
  listedQuads(billboards.mesh).forEach(({ corners, colour: [red, green] }, order) => {
    const box = new Box2().setFromPoints(
      corners.map((corner) => new Vector2().copy(corner.clone().project(camera))),
    );
    const width = corners[0].distanceTo(corners[1]);
    bars[green > 200 ? "green" : red > 100 ? "red" : "outline"].push({
      order,
      left: corners[0].x,
      width,
      box,
    });
  });
  return bars;
}

const column = (kind, count, gap) =>
  scenario({ waves: [[{ kind, count, gap }]] }).play(Math.ceil(60 * count * gap) + 40);

test.each(ENEMY_KINDS)("a %s's bar is as wide as it, red under green from the left", (kind) => {
  const { state } = scenario({ waves: [[{ kind }]] }).play(100);
  state.enemies[0].hp /= 4;
  if (kind === "ghost") state.enemies[0].status.revealedUntil = Infinity;
  const {
    red: [red],
    green: [green],
  } = barsOf(state);
  const { across } = models[kind];
  expect(red).toMatchObject({
    left: expect.closeTo(state.enemies[0].x / 540 - across / 2),
    width: expect.closeTo(across),
  });
  expect(green).toMatchObject({ left: red.left, width: expect.closeTo(across / 4), order: red.order + 1 });
});

test("with room between them, every enemy has a bar", () => {
  expect(barsOf(column("truck", 8, 1).state).green).toHaveLength(8);
});

test.each([
  [0, 0],
  [1, 0],
  [0, Math.PI / 2],
  [1, Math.PI / 2],
  [1, 2.5],
])("in a crowd no two bars touch, at tilt %i and turn %f", (tilt, turn) => {
  const { state } = scenario({ waves: [ENEMY_KINDS.map((kind) => ({ kind, count: 25, gap: 0.2 }))] }).play(
    320,
  );
  for (const enemy of state.enemies) enemy.hp /= 2;
  const { outline } = barsOf(state, tilt, turn);
  expect(outline.length).toBeGreaterThan(12);
  expect(
    outline.filter((one) => outline.some((other) => other !== one && other.box.intersectsBox(one.box))),
  ).toEqual([]);
});

test("in a heap, the bar goes to a tower's target, then to one that is hurt", () => {
  const { state } = scenario({ waves: [[{ kind: "truck", count: 5, gap: 0.05 }]] })
    .play(60)
    .build("legend");
  const shares = () => barsOf(state).green.map(({ width }) => +(width / models.truck.across).toFixed(2));
  state.enemies[1].hp /= 2;
  state.enemies[3].hp /= 4;
  expect(shares()).toEqual([0.5]);
  state.towers[0].target = state.enemies[3].id;
  expect(shares()).toEqual([0.25]);
});
