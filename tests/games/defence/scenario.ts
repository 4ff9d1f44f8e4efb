import { readMap } from "../../../src/games/defence/maps/read.ts";
import { applyCommand } from "../../../src/games/defence/sim/commands.ts";
import { RULES } from "../../../src/games/defence/sim/rules.ts";
import { snapshot } from "../../../src/games/defence/sim/snapshot.ts";
import { BRANCHES } from "../../../src/games/defence/sim/specialists/table.ts";
import { create, step } from "../../../src/games/defence/sim/step.ts";

/** One straight road, with slots 100 units beside it. The first wave begins on the first tick. */
export const PLAIN = {
  money: 10_000,
  start: 0,
  routes: [
    [
      [0, 500],
      [1900, 500],
    ],
  ],
  slots: [
    [500, 400],
    [500, 600],
    [1200, 400],
  ],
  waves: [[{ kind: "truck" }]],
};

/** `enemies` changes the figures of some kinds. */
export function scenario(map = {}, enemies = {}, setup = {}) {
  const kinds = Object.entries(RULES.enemies).map(([kind, rules]) => [kind, { ...rules, ...enemies[kind] }]);
  const rules = { ...RULES, enemies: Object.fromEntries(kinds) };
  const state = create({
    rules,
    map: readMap({ ...PLAIN, ...map }),
    mapNumber: 0,
    endless: false,
    seed: 1,
    ...setup,
  });
  const log = [];
  const game = {
    state,
    view: () => snapshot(state),
    events: (type) => log.filter((event) => event.type === type),
    ticksOf: (type) => game.events(type).map(({ tick }) => tick),
    order: (command) => (log.push(...applyCommand(state, command)), game),
    build: (tower, slot = 0) => game.order({ type: "build", slot, tower }),
    /** Builds a tower and takes it all the way to that specialist. */
    specialist(name, slot = 0) {
      const [kind, names] = Object.entries(BRANCHES).find(([, names]) => names.includes(name));
      game.build(kind, slot);
      for (let level = 1; level <= 3; level++)
        game.order({ type: "upgrade", slot, branch: names.indexOf(name) });
      return game;
    },
    power: (power, x, y = 500) => game.order({ type: "power", power, x, y }),
    /** The health that each enemy on the field has lost. */
    losses: () => state.enemies.map(({ hp, fullHp }) => fullHp - hp),
    play(ticks) {
      for (let tick = 0; tick < ticks; tick++) log.push(...step(state, []));
      return game;
    },
    until(type, count = 1) {
      while (game.events(type).length < count) {
        if (state.outcome !== "playing" || state.tick > 20_000) throw new Error(`No ${type} came.`);
        game.play(1);
      }
      return game;
    },
  };
  return game;
}

/** How far a point is from the nearest part of a route. */
export function distanceTo(route, x, y) {
  const gaps = route.slice(1).map(([toX, toY], leg) => {
    const [fromX, fromY] = route[leg];
    const [east, south] = [toX - fromX, toY - fromY];
    const share = Math.min(
      1,
      Math.max(0, ((x - fromX) * east + (y - fromY) * south) / (east ** 2 + south ** 2)),
    );
    return Math.hypot(x - fromX - share * east, y - fromY - share * south);
  });
  return Math.min(...gaps);
}
