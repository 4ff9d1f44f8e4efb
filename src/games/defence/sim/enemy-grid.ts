import { FIELD, UNIT } from "./map.ts";
import type { Enemy } from "./state.ts";

const SQUARE = 96 * UNIT;
const COLUMNS = Math.floor((FIELD.width * UNIT) / SQUARE) + 1;
const ROWS = Math.floor((FIELD.height * UNIT) / SQUARE) + 1;

interface Square {
  /** Only the first `count` are in it. A list that is emptied gives up its memory, and must grow again. */
  readonly enemies: Enemy[];
  count: number;
  /** The shortest distance that any of them has left to go. */
  leastLeft: number;
}

/** Scratch space for one tick: who is in each square of the field. */
const squares = Array.from({ length: COLUMNS * ROWS }, (): Square => ({
  enemies: [],
  count: 0,
  leastLeft: 0,
}));

export function fillEnemyGrid(enemies: readonly Enemy[]): void {
  for (const square of squares) square.count = 0;
  for (const enemy of enemies) {
    const square = squares[((enemy.y / SQUARE) | 0) * COLUMNS + ((enemy.x / SQUARE) | 0)];
    if (!square) continue;
    square.enemies[square.count++] = enemy;
    if (square.count === 1 || enemy.left < square.leastLeft) square.leastLeft = enemy.left;
  }
}

/**
 * The enemy near a spot with the lowest rank, then the lowest id. A rank of `Infinity` rules one out.
 * Call `fillEnemyGrid` first. Set `ranksByLeft` when the rank is the distance left to go: the search starts
 * with the leading squares and stops early. Towers that aim at the first enemy search the most often.
 */
export function bestEnemyNear(
  { x, y }: Pick<Enemy, "x" | "y">,
  reach: number,
  rankOf: (enemy: Enemy) => number,
  ranksByLeft: boolean,
): Enemy | undefined {
  const south = Math.min(ROWS - 1, Math.floor((y + reach) / SQUARE));
  const west = Math.max(0, Math.floor((x - reach) / SQUARE));
  const east = Math.min(COLUMNS - 1, Math.floor((x + reach) / SQUARE));
  const near: Square[] = [];
  for (let row = Math.max(0, Math.floor((y - reach) / SQUARE)); row <= south; row++) {
    const along = gapTo(row, y);
    for (let column = west; column <= east; column++) {
      const square = squares[row * COLUMNS + column];
      if (!square?.count) continue;
      const across = gapTo(column, x);
      if (across * across + along * along <= reach * reach) near.push(square);
    }
  }
  if (ranksByLeft) near.sort((one, other) => one.leastLeft - other.leastLeft);

  let best: Enemy | undefined;
  let least = Infinity;
  for (const { enemies, count, leastLeft } of near) {
    if (ranksByLeft && leastLeft > least) break;
    for (let index = 0; index < count; index++) {
      const enemy = enemies[index];
      if (!enemy) break;
      const rank = rankOf(enemy);
      if (rank > least || (rank === least && enemy.id > (best?.id ?? 0))) continue;
      best = enemy;
      least = rank;
    }
  }
  return best;
}

/** How far a coordinate is from a row or a column of squares. */
function gapTo(line: number, at: number): number {
  return Math.max(0, line * SQUARE - at, at - (line + 1) * SQUARE);
}
