import { FIELD, UNIT } from "./map.ts";
import type { TowerRules } from "./rules.ts";
import type { Enemy } from "./state.ts";

/** Wide enough for a row of squares to fit in the bits of one integer. */
const SQUARE = 64 * UNIT;
const LAST_COLUMN = Math.floor((FIELD.width * UNIT) / SQUARE);
const LAST_ROW = Math.floor((FIELD.height * UNIT) / SQUARE);

// Scratch space for one tick: which squares hold an enemy.
const ground = new Int32Array(LAST_ROW + 1);
const air = new Int32Array(LAST_ROW + 1);

export function sweepRadar(enemies: readonly Enemy[]): void {
  ground.fill(0);
  air.fill(0);
  for (const { x, y, flies } of enemies) {
    const rows = flies ? air : ground;
    const row = Math.floor(y / SQUARE);
    rows[row] = (rows[row] ?? 0) | (1 << Math.floor(x / SQUARE));
  }
}

/** Whether the last sweep saw anything near a spot. It spares an idle tower a search of the whole crowd. */
export function isAnyNear(hits: TowerRules["hits"], x: number, y: number, reach: number): boolean {
  const west = Math.max(0, Math.floor((x - reach) / SQUARE));
  const east = Math.min(LAST_COLUMN, Math.floor((x + reach) / SQUARE));
  const columns = (-1 << west) & (-1 >>> (31 - east));
  const south = Math.min(LAST_ROW, Math.floor((y + reach) / SQUARE));
  for (let row = Math.max(0, Math.floor((y - reach) / SQUARE)); row <= south; row++) {
    const seen = (hits === "air" ? 0 : (ground[row] ?? 0)) | (hits === "ground" ? 0 : (air[row] ?? 0));
    if ((seen & columns) !== 0) return true;
  }
  return false;
}
