import { expect, test } from "vitest";
import { SOUND_NAMES } from "../../../src/engine/audio/all-sounds.ts";
import { Models } from "../../../src/engine/render/models.ts";
import { defenceDirection } from "../../../src/games/defence/direction.ts";
import { momentsOf } from "../../../src/games/defence/moments.ts";
import { defenceRecording } from "../../../src/games/defence/recording.ts";
import { takeHealth } from "../../../src/games/defence/sim/damage.ts";
import { DAMAGE_KINDS, ENEMY_KINDS } from "../../../src/games/defence/sim/rules.ts";
import { laterPhasesOf } from "../../../src/games/defence/sim/special-enemies/bosses.ts";
import { SPECIAL_ENEMIES } from "../../../src/games/defence/sim/special-enemies/table.ts";
import { defenceSoundtrack } from "../../../src/games/defence/soundtrack.ts";
import { enemyModelOf, loadDefenceModels } from "../../../src/games/defence/view/defence-models.ts";
import { BOSS_DESCENT_TICKS } from "../../../src/games/defence/view/enemy-animation.ts";
import { DYING_TICKS } from "../../../src/games/defence/view/special-enemies/boss-effects.ts";
import { barredBossesOf, linesOf } from "../../../src/games/defence/view/special-enemies/boss-hud.ts";
import { pulseOf } from "../../../src/games/defence/view/special-enemies/jamming.ts";
import { DAMAGE_SIGNS } from "../../../src/games/defence/view/special-enemies/resistance-signs.ts";
import { watch } from "./field-looks.ts";
import { scenario } from "./scenario.ts";

const later = [{ kind: "truck" }];
const waveOf = (...kinds) => scenario({ waves: [kinds.map((kind, at) => ({ kind, at: at / 2 })), later] });

/** Takes health from the first enemy until it has this percentage left, and gives the events. */
function wound({ state }, percent) {
  const [enemy] = state.enemies;
  const events = [];
  takeHealth(state, enemy, {}, enemy.hp - Math.floor((enemy.fullHp * percent) / 100), events);
  return events;
}

test("a model has no mesh or buffer until it is asked for", () => {
  const meshes = new Models();
  const models = loadDefenceModels(meshes);
  const { length } = meshes.added;
  expect(models.ghost).toBe(models.ghost);
  expect([length, meshes.added.length]).toEqual([1, 2]);
});

test("from above, every enemy and every phase of a boss has an outline of its own", () => {
  const models = loadDefenceModels({ add: (voxels) => ({ voxels }) });
  const outlines = ENEMY_KINDS.flatMap((kind) =>
    [0, ...laterPhasesOf(kind)].map((_, phase) => {
      const voxels = [...enemyModelOf(models, kind, phase).voxels.values()];
      return [...new Set(voxels.map(({ x, z }) => `${x} ${z}`))].sort().join();
    }),
  );
  expect(new Set(outlines).size).toBe(ENEMY_KINDS.length + 4);
});

test("a hidden Ghost is a shimmer with no model or bar, until a Legend reveals it", () => {
  const game = waveOf("ghost").build("legend").play(30);
  expect(watch(game).picture()).toMatchObject({
    names: [],
    hasBars: false,
    ground: expect.toSatisfy(Boolean),
  });
  expect(watch(game.until("revealed")).picture()).toMatchObject({ names: ["ghost"], hasBars: true });
});

test("an enemy in a tunnel has no health bar", () => {
  const game = scenario({ features: [{ kind: "tunnel", at: [400, 500] }] }).play(60);
  expect(watch(game).picture().hasBars).toBe(true);
  while (!game.state.enemies[0].status.inTunnel) game.play(1);
  expect(watch(game).picture().hasBars).toBe(false);
});

test("a bubble and a line show who is under a Warden's shield", () => {
  expect(watch(waveOf("warden").play(60)).picture()).toMatchObject({ air: 0, quads: 0 });
  expect(watch(waveOf("warden", "tank").play(100)).picture()).toMatchObject({ air: 2, quads: 1 });
});

test("a Jammer's pulse goes to the tower that it stopped, for a moment", () => {
  const game = waveOf("jammer").build("flak", 0).build("flak", 2).until("jammed");
  const pulse = () => pulseOf(game.state, game.state.enemies[0]);
  expect(pulse()).toMatchObject({ tower: { slot: 0 }, share: 0 });
  game.play(60);
  expect(pulse()).toBeUndefined();
});

test("a Mimic shows what it resists by a sign, and no two signs have one shape", () => {
  const game = waveOf("mimic").build("legend").play(30);
  expect(watch(game).picture().quads).toBe(0);
  expect(watch(game.until("adapted")).picture().quads).toBeGreaterThan(6);
  expect(new Set(DAMAGE_KINDS.map((kind) => DAMAGE_SIGNS[kind].dots.join())).size).toBe(DAMAGE_KINDS.length);
});

test("each of a Carrier's Mites is in sight once, in the air or on the road", () => {
  const view = watch(waveOf("carrier").play(60));
  view.state.enemies[0].hp = 1;
  view.power("airstrike", 200);
  while (view.state.kills === 0) view.play(1);
  for (let look = 0; look < 6; look++)
    expect(
      view
        .play(look ? 12 : 3)
        .picture()
        .names.filter((name) => name === "mite"),
    ).toHaveLength(SPECIAL_ENEMIES.carrier.splitsInto.count);
});

test("the Airship sinks as it flew, and changes on the ground", () => {
  const view = watch(waveOf("airship").play(30));
  const airship = () => view.picture().models.find(({ name }) => name.startsWith("airship"));
  const { y } = airship();
  wound(view, 10);
  view.play(BOSS_DESCENT_TICKS / 2);
  expect(airship()).toMatchObject({ name: "airship 2", y: expect.toSatisfy((now) => now > 0 && now < y) });
  view.play(BOSS_DESCENT_TICKS);
  expect(airship()).toMatchObject({ name: "airship 3", y: 0 });
  // As after a seek.
  expect(watch(view).picture().names).toContain("airship 3");
});

test("a boss stays in sight while it dies, and only once if a rollback brings it back", () => {
  const dying = () => {
    const view = watch(waveOf("juggernaut").play(60));
    wound(view, 0.1);
    const alive = defenceRecording.copy(view.state);
    view.power("airstrike", 150);
    while (view.state.kills === 0) view.play(1);
    return { view, alive };
  };
  const { view } = dying();
  expect(view.play(DYING_TICKS - 1).picture().names).toEqual(["juggernaut 3"]);
  expect(view.play(1).picture().names).toEqual([]);

  const undone = dying();
  undone.view.correct(undone.alive);
  expect(undone.view.picture(undone.alive).names).toEqual(["juggernaut 3", "airstrike"]);
});

test("the two bosses nearest the base get the bars", () => {
  const { state } = waveOf("colossus", "airship", "juggernaut", "juggernaut").play(120);
  const first = (wanted) => state.enemies.find(({ kind }) => kind === wanted);
  expect(barredBossesOf(state)).toEqual([first("airship"), first("juggernaut")]);
});

test.each(["juggernaut", "airship"])("each phase of the %s has its words, sound and moment", (kind) => {
  const game = waveOf(kind).until("entered");
  const { state } = game;
  const danger = () => defenceSoundtrack.loops(state)[0].danger;
  expect(danger()).toBe(1);
  const news = [
    ...game.events("entered"),
    ...laterPhasesOf(kind).flatMap(({ atPercent }) => wound(game, atPercent)),
  ];
  expect(danger()).toBe(2);
  expect(new Set(news.map((event) => linesOf(state, event)[1]).filter(Boolean)).size).toBe(3);
  for (const event of [...news, ...wound(game, 0).slice(0, 1)]) {
    expect(SOUND_NAMES).toContain(defenceSoundtrack.cues(state, [event])[0].name);
    expect(momentsOf(state, [event])).toMatchObject([{ kind: "boss" }]);
  }
});

test("the cameras stay with a boss, though others are ahead of it", () => {
  const { state } = waveOf("raider", "juggernaut").play(200);
  expect(defenceDirection.subjectOf(state).x).toBe(state.enemies[1].x / 540);
  expect(defenceDirection.followTarget(state).x).toBeLessThan(state.enemies[0].x / 540 - 5);
});

test("what special enemies do has sounds of its own", () => {
  const events = [
    ...["split", "launched", "revealed", "jammed", "adapted"].map((type) => ({ type })),
    ...["warden", "ghost"].map((kind) => ({ type: "entered", kind })),
  ];
  const names = defenceSoundtrack.cues(scenario().state, events).map(({ name }) => name);
  expect(names).toHaveLength(events.length);
  expect(SOUND_NAMES).toEqual(expect.arrayContaining(names));
});
