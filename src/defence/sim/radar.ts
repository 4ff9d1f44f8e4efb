import { FIELD, UNIT } from "./map.ts";
import type { Enemy } from "./state.ts";

const SQUARE = 96 * UNIT;
const COLUMNS = Math.floor((FIELD.width * UNIT) / SQUARE) + 1;
const ROWS = Math.floor((FIELD.height * UNIT) / SQUARE) + 1;

/** Scratch space for one tick: the enemies in each square of the field. */
const squares = Array.from({ length: COLUMNS * ROWS }, (): Enemy[] => []);

export function sweepRadar(enemies: readonly Enemy[]): void {
  for (const square of squares) if (square.length > 0) square.length = 0;
  for (const enemy of enemies)
    squares[Math.floor(enemy.y / SQUARE) * COLUMNS + Math.floor(enemy.x / SQUARE)]?.push(enemy);
}

/**
 * Of those that the last sweep saw near a spot, the one that ranks least, and then has the lowest id.
 * A rank of `Infinity` rules one out. In a crowd towers choose often, and cannot each look at all of it.
 */
export function leastNear(
  x: number,
  y: number,
  reach: number,
  rankOf: (enemy: Enemy) => number,
): Enemy | undefined {
  const west = Math.max(0, Math.floor((x - reach) / SQUARE));
  const east = Math.min(COLUMNS - 1, Math.floor((x + reach) / SQUARE));
  const south = Math.min(ROWS - 1, Math.floor((y + reach) / SQUARE));
  let best: Enemy | undefined;
  let least = Infinity;
  for (let row = Math.max(0, Math.floor((y - reach) / SQUARE)); row <= south; row++) {
    for (let column = west; column <= east; column++) {
      for (const enemy of squares[row * COLUMNS + column] ?? []) {
        const rank = rankOf(enemy);
        if (rank > least || (rank === least && enemy.id > (best?.id ?? 0))) continue;
        best = enemy;
        least = rank;
      }
    }
  }
  return best;
}
