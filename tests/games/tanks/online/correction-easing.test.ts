import { expect, test } from "vitest";
import { Effects } from "../../../../src/engine/render/effects.ts";
import { Models } from "../../../../src/engine/render/models.ts";
import { CorrectionEasing } from "../../../../src/games/tanks/online/correction-easing.ts";
import { fire } from "../../../../src/games/tanks/sim/combat/firing.ts";
import { copy } from "../../../../src/games/tanks/sim/copy.ts";
import { aboutTank } from "../../../../src/games/tanks/sim/events.ts";
import { CELL } from "../../../../src/games/tanks/sim/field.ts";
import { step } from "../../../../src/games/tanks/sim/step.ts";
import { showImpact } from "../../../../src/games/tanks/view/impacts.ts";
import { TankMeshes } from "../../../../src/games/tanks/view/tank-meshes.ts";
import { loadTankModels } from "../../../../src/games/tanks/view/tank-models.ts";
import { Grass } from "../../../../src/games/tanks/view/terrain/grass.ts";
import { RIGHT, scenario } from "../sim/scenario.ts";

const models = loadTankModels(new Models());

function field() {
  const { state } = scenario(
    `PP..........aa
     PP..........aa`,
    { at: [4, 10] },
  );
  state.tanks[0].dir = "right";
  return state;
}

/** The parts of a view that a correction reaches, wired as `TankView` wires them. */
function pictureOf(first) {
  const effects = new Effects(26, 26);
  const tanks = new TankMeshes(models, effects, new Grass({ value: 0 }));
  const easing = new CorrectionEasing(effects, models, tanks.animations);
  tanks.reset(first);
  const picture = {
    state: first,
    correct(change) {
      const after = copy(picture.state);
      change(after);
      easing.correct(picture.state, after);
      picture.state = after;
    },
    observe(events = []) {
      effects.beginTick(picture.state.tick);
      const shown = easing.observe(picture.state, events);
      tanks.observe(shown, events, shown.tick);
      for (const event of events) showImpact(effects, models, shown, event);
    },
    /** Returns what `read` gives after each tick. */
    play: (ticks, read = () => {}, input = {}) =>
      Array.from({ length: ticks }, () => (picture.observe(step(picture.state, [input])), read())),
    shown: (blend = 1) => easing.shown(picture.state, blend),
    columnOf: (index) => tanks.animations.get(picture.state.tanks[index].id).now.x - 1,
    /** The boxes of wrecks, which outlast all debris. */
    boxes() {
      effects.draw(picture.state.tick / 60);
      effects.flush();
      return effects.particles.batch.shown;
    },
  };
  return picture;
}

test("a tank glides evenly to its corrected place in eight ticks, and the state is left alone", () => {
  const picture = pictureOf(field());
  picture.correct(({ tanks }) => (tanks[0].x += 2 * CELL));
  expect(picture.columnOf(0)).toBe(4);
  expect(picture.play(9, () => picture.columnOf(0))).toEqual([4.25, 4.5, 4.75, 5, 5.25, 5.5, 5.75, 6, 6]);
  expect(picture.shown()).toBe(picture.state);
});

test("a second correction starts from where the first had got to, and one that moves nothing does not slow it", () => {
  const picture = pictureOf(field());
  picture.correct(({ tanks }) => (tanks[0].x += 2 * CELL));
  picture.play(2);
  picture.correct(() => {});
  expect(picture.play(2, () => picture.columnOf(0))).toEqual([4.75, 5]);
  picture.correct(({ tanks }) => (tanks[0].x -= 2 * CELL));
  expect(picture.play(8, () => picture.columnOf(0))).toEqual([
    4.875, 4.75, 4.625, 4.5, 4.375, 4.25, 4.125, 4,
  ]);
});

test("a tank that glides answers its keys at once", () => {
  const [idle, driven] = [{}, RIGHT].map((input) => {
    const picture = pictureOf(field());
    picture.correct(({ tanks }) => (tanks[0].x += CELL));
    return picture.play(1, () => picture.columnOf(0), input)[0];
  });
  expect(driven - idle).toBeCloseTo(field().rules.playerSpeed / CELL);
});

test("a tank that is far out leaps", () => {
  const picture = pictureOf(field());
  picture.correct(({ tanks }) => (tanks[1].x -= 6 * CELL));
  expect(picture.columnOf(1)).toBe(10);
  expect(picture.shown()).toBe(picture.state);
});

test("tanks are followed through a change of ids", () => {
  const picture = pictureOf(field());
  picture.correct(({ tanks: [player, enemy], players }) => {
    [player.id, enemy.id] = [enemy.id, player.id];
    players[0].tankId = player.id;
    player.x += CELL;
  });
  expect(picture.play(1, () => [picture.columnOf(0), picture.columnOf(1)])).toEqual([[4.125, 16]]);
});

test("a boss glides too", () => {
  const picture = pictureOf({ ...field(), boss: { id: 99, x: 0, y: 0 } });
  picture.correct(({ boss }) => (boss.y = CELL));
  picture.observe();
  expect([0, 1].map((blend) => picture.shown(blend).boss.y)).toEqual([0, CELL / 8]);
});

test("a shot that is heard of late leaves the barrel, and catches up", () => {
  const picture = pictureOf(field());
  picture.correct((state) => {
    fire(state, state.tanks[0], []);
    state.bullets[0].x += 2 * CELL;
  });
  expect(picture.shown().bullets[0].x).toBe(6 * CELL);
  picture.play(8);
  expect(picture.shown().bullets).toEqual(picture.state.bullets);
});

test("bullets do not tremble while the picture waits for the match's end to be confirmed", () => {
  const picture = pictureOf(field());
  fire(picture.state, picture.state.tanks[0], []);
  picture.play(1);
  picture.observe();
  expect(picture.shown(0.5).bullets[0].speed).toBe(0);
  picture.play(1);
  expect(picture.shown(0.5).bullets[0].speed).toBeGreaterThan(0);
});

/** The player's tank is destroyed on a guess, which has no event. */
function afterGuessedLoss() {
  const picture = pictureOf(field());
  picture.play(1, undefined, RIGHT);
  const tank = picture.state.tanks.shift();
  picture.state.players[0].returnTicks = 30;
  picture.play(5);
  picture.correct(() => {});
  const standing = () => picture.shown().tanks.filter(({ side }) => side === "player");
  expect(standing()).toEqual([{ ...tank, moving: false }]);
  return { picture, tank, standing };
}

test("a player's tank that is lost on a guess stands until its explosion comes", () => {
  const { picture, tank, standing } = afterGuessedLoss();
  picture.observe([{ type: "tankDestroyed", points: 0, ...aboutTank(2, tank) }]);
  expect(standing()).toEqual([]);
});

test("a player's tank that has dodged after all glides on from where it stood", () => {
  const { picture, tank, standing } = afterGuessedLoss();
  picture.correct(({ tanks }) => tanks.unshift({ ...tank, y: tank.y + CELL }));
  expect(standing().map(({ y }) => y)).toEqual([tank.y]);
  picture.play(9);
  expect(standing().map(({ y }) => y)).toEqual([tank.y + CELL]);
});

test("a player's tank that had only come back on a guess does not stand", () => {
  const picture = pictureOf(field());
  picture.play(1);
  picture.correct(({ tanks, players }) => (tanks.shift(), (players[0].tankId = 77)));
  expect(picture.shown()).toBe(picture.state);
});

/** The enemy is destroyed on a guess. */
function afterWrongKill() {
  const picture = pictureOf(field());
  picture.play(1);
  const enemy = picture.state.tanks.pop();
  picture.observe([{ type: "tankDestroyed", points: 100, ...aboutTank(1, enemy) }]);
  picture.play(8);
  return { picture, undo: () => picture.correct(({ tanks }) => tanks.push(enemy)) };
}

test("a kill that is undone brings the tank back, and leaves no wreck", () => {
  const [kept, undone] = [afterWrongKill(), afterWrongKill()];
  undone.undo();
  expect(undone.picture.columnOf(1)).toBe(16);
  for (const { picture } of [kept, undone]) picture.play(100);
  expect(kept.picture.boxes()).toBeGreaterThan(0);
  expect(undone.picture.boxes()).toBe(0);
});

test("a kill that was only put off, and so is not told again, gets its one wreck back", () => {
  const [kept, putOff] = [afterWrongKill(), afterWrongKill()];
  putOff.undo();
  putOff.picture.play(5);
  putOff.picture.state.tanks.pop();
  for (const { picture } of [kept, putOff]) picture.play(100);
  expect(putOff.picture.boxes()).toBe(kept.picture.boxes());
});
