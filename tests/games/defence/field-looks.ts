import { Effects } from "../../../src/engine/render/effects.ts";
import { Billboards } from "../../../src/games/defence/view/billboards.ts";
import { loadDefenceModels } from "../../../src/games/defence/view/defence-models.ts";
import { EnemyMeshes } from "../../../src/games/defence/view/enemy-meshes.ts";
import { HealthBars } from "../../../src/games/defence/view/health-bars.ts";
import { PowersView } from "../../../src/games/defence/view/powers/powers-view.ts";
import { createOverLand } from "../../../src/games/defence/view/reach.ts";
import { SpecialEnemiesView } from "../../../src/games/defence/view/special-enemies/special-enemies-view.ts";
import { step } from "../../../src/games/defence/sim/step.ts";

let drawn = [];
/** The real voxels, with no mesh. */
const loaded = loadDefenceModels({ add: (voxels) => ({ voxels }) });
const models = new Proxy(
  {},
  { get: (_, name) => ({ ...loaded[name], draw: (placement) => drawn.push({ name, ...placement }) }) },
);

/** The enemies' and the powers' parts of a view, which start from a scenario's present state. */
export function watch(game) {
  const { state } = game;
  const effects = new Effects(32, 18);
  const billboards = new Billboards();
  const enemies = new EnemyMeshes(models, effects);
  const overLand = createOverLand(64);
  const parts = { effects, overLand, billboards, models, enemies, land: { heightAt: () => 0 } };
  const [special, powers] = [new SpecialEnemiesView(parts), new PowersView(parts)];
  for (const part of [enemies, special, powers]) part.reset(state);
  const view = {
    ...game,
    play(ticks) {
      for (let tick = 0; tick < ticks; tick++) {
        const events = step(state, []);
        effects.beginTick(state.tick);
        for (const part of [special, powers, enemies]) part.observe(state, events);
      }
      return view;
    },
    correct: (after) => [enemies, special].forEach((part) => part.correct(after)),
    /** The models of a picture, and how many sprites, bars and other quads it has. */
    picture(shown = state) {
      const time = shown.tick / 60;
      const quads = () => (billboards.flush(), billboards.mesh.geometry.drawRange.count / 6);
      drawn = [];
      enemies.draw(shown, 1, time);
      special.draw(shown, 1, time, 0);
      powers.draw(shown, 1, time);
      effects.draw(time);
      effects.flush();
      overLand.flush();
      const picture = {
        overLand: overLand.batch.shown,
        ground: effects.ground.batch.shown,
        air: effects.air.batch.shown,
        quads: quads(),
      };
      enemies.drawHealth(new HealthBars(billboards), shown, 1, time, 0);
      return { ...picture, hasBars: quads() > 0, models: drawn, names: drawn.map(({ name }) => name) };
    },
  };
  return view;
}
