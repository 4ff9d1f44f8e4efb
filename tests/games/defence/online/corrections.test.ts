// What the picture does at a rollback.
import { expect, test, vi } from "vitest";
import { defenceRecording } from "../../../../src/games/defence/recording.ts";
import { EnemyMeshes } from "../../../../src/games/defence/view/enemy-meshes.ts";
import { SIM_SCALE } from "../../../../src/games/defence/view/scale.ts";
import { TowerMeshes } from "../../../../src/games/defence/view/tower-meshes.ts";
import { scenario } from "../scenario.ts";

/** Takes any call, and any call on what that returns. */
const SILENT = new Proxy(() => SILENT, { get: () => SILENT });
const { copy, step, obey } = defenceRecording;

test("only a tower that a rollback takes away raises dust", () => {
  const burst = vi.fn();
  const towers = new TowerMeshes({}, { burst, ripple() {} });
  const { state } = scenario().build("legend", 0).build("legend", 1);
  const guessed = copy(state);
  obey(guessed, { type: "upgrade", slot: 1 });
  obey(guessed, { type: "build", slot: 2, tower: "rail" });
  towers.reset(guessed);
  towers.correct(state);
  towers.observe(state, []);
  expect(burst.mock.calls.map(([, x]) => x)).toEqual([guessed.towers[2].x / SIM_SCALE]);
});

function enemiesFrom(state) {
  let drawn;
  const enemies = new EnemyMeshes({ truck: { across: 1, draw: ({ x }) => drawn.push(x) } }, SILENT);
  enemies.reset(state);
  const draw = (shown) => {
    drawn = [];
    enemies.draw(shown, 1, 0);
    return drawn;
  };
  return { enemies, draw };
}

test("an enemy that a rollback has moved glides to its place", () => {
  const { state } = scenario().play(100);
  const { enemies, draw } = enemiesFrom(scenario().play(130).state);
  const places = draw(state);
  enemies.correct(state);
  for (let tick = 0; tick < 60; tick++) {
    step(state);
    enemies.observe(state);
    places.push(...draw(state));
  }
  const place = state.enemies[0].x / SIM_SCALE;
  expect(places.at(-1)).toBeCloseTo(place, 2);
  // Without the glide it would leap by 0.9.
  expect(Math.max(...places.slice(1).map((x, at) => Math.abs(x - places[at])))).toBeLessThan(0.1);
});

test("an enemy that a rollback brings back is drawn in its place before the next tick", () => {
  const { state } = scenario().play(100);
  const { enemies, draw } = enemiesFrom({ ...state, enemies: [] });
  enemies.correct(state);
  expect(draw(state)).toEqual([state.enemies[0].x / SIM_SCALE]);
});
