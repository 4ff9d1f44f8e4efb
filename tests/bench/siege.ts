// Sixty towers of every kind and level, firing at a crowd that is too tough to die.
import { readMap } from "../../src/games/defence/maps/read.ts";
import { defenceRecording } from "../../src/games/defence/recording.ts";
import { BASIC_ENEMY_KINDS, ENEMY_KINDS, RULES, TOWER_KINDS } from "../../src/games/defence/sim/rules.ts";
import { startRecorder } from "../engine/runner/recorder.ts";

export { defenceRecording };

/** By then every enemy is on the field. */
export const FULL_TICK = 1860;
/** Health grows a thousandfold by then. */
const LAST_WAVE = 100;

const ROUTE = [100, 320, 540, 760, 980].flatMap((y, row) =>
  (row % 2 ? [1820, 100] : [100, 1820]).map((x) => [x, y]),
);
const SLOTS = Array.from({ length: 60 }, (_, slot) => [
  230 + (slot % 15) * 105,
  210 + Math.floor(slot / 15) * 220,
]);
const FEATURES = ["hill", "lamp", "tunnel", "drawbridge"].flatMap((kind, index) =>
  [320, 760].map((y) => ({ kind, at: [400 + 350 * index, y] })),
);

/** `withAll` adds every specialist, special enemy and feature, and night. Without it, the last release can play it. */
export function siegeOf(enemies, withAll = false) {
  const kinds = withAll ? ENEMY_KINDS : BASIC_ENEMY_KINDS;
  const groups = kinds.map((kind, index) => {
    const count = Math.floor((enemies + index) / kinds.length);
    const seconds = kind === "raider" ? 10 : 30;
    return { kind, count, at: 30 - seconds, gap: seconds / count, route: 1 };
  });
  const waves = Array(LAST_WAVE - 1).fill([{ kind: "mite", count: 1, at: 600, gap: 1, route: 1 }]);
  const plain = readMap({ money: 100_000, lives: 999, growth: 1000, routes: [ROUTE], slots: SLOTS, waves });
  const map = { ...plain, waves: [...waves, groups], ...(withAll && { night: true, features: FEATURES }) };
  const orders = SLOTS.flatMap((_, slot) => {
    const row = Math.floor(slot / 6);
    const upgrade = withAll ? { type: "upgrade", slot, branch: row % 2 } : { type: "upgrade", slot };
    return [
      { type: "build", slot, tower: TOWER_KINDS[slot % 6] },
      ...Array(withAll ? 3 : row % 3).fill(upgrade),
    ];
  });
  return { map, orders: [...orders, ...Array(LAST_WAVE).fill({ type: "call" })] };
}

/** It has no limit on the enemies of a wave. */
export function recordSiege(enemies, withAll) {
  const { map, orders } = siegeOf(enemies, withAll);
  const recorder = startRecorder(defenceRecording, {
    rules: RULES,
    map,
    mapNumber: 0,
    endless: false,
    seed: 1,
  });
  for (const order of orders) recorder.order(order);
  while (recorder.position < FULL_TICK) recorder.step();
  return recorder;
}
