import { CELL } from "../../../../../src/games/tanks/sim/field.ts";
import { scenario } from "../scenario.ts";

const PRESSURE = {
  enemiesAtOnce: 5,
  arrivalGapTicks: 60,
  enemySpeed: 16,
  enemyBulletSpeed: 40,
  firePercent: 0,
};

/** A scenario under the Frontline rules, in which `a` is a threat of this kind. Nobody fires at random. */
export function against(kind, map, { a, tanks, pressure, ...options } = {}) {
  const game = scenario(map, {
    ruleSet: "frontline",
    enemies: "live",
    plan: { roster: Array(20).fill("light"), pressure: { ...PRESSURE, ...pressure }, parTicks: 1 },
    tanks: { a: { kind, ...a }, ...tanks },
    ...options,
  });
  return Object.assign(game, {
    /** Plays until the log has one more line with this text, and returns that tick. */
    until(text, ...inputs) {
      const { length } = game.lines(text);
      for (let tick = 0; tick < 3000; tick++)
        if (game.play(1, ...inputs).lines(text).length > length) return game.state.tick;
      throw new Error(`No "${text}" in:\n${game.log.join("\n")}`);
    },
  });
}

/** Only the player, for tests of what threats leave behind. */
export function alone(map, options) {
  return against(undefined, map, options);
}

export function point(x, y) {
  return { x: x * CELL, y: y * CELL };
}
