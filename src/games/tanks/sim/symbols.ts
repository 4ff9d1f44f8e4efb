import { Cell, GRID } from "./field.ts";

/** How stage text writes each terrain. */
export const TERRAIN_BY_SYMBOL: ReadonlyMap<string, Cell> = new Map([
  [".", Cell.empty],
  ["#", Cell.brick],
  ["@", Cell.steel],
  ["~", Cell.water],
  ["%", Cell.grass],
  ["-", Cell.sand],
]);

const CODE_BY_CELL = Object.values(Cell).map(() => ".".charCodeAt(0));
for (const [symbol, cell] of TERRAIN_BY_SYMBOL) CODE_BY_CELL[cell] = symbol.charCodeAt(0);

/** The field as rows of symbols. The base, whole or ruined, is written as empty. */
export function rowsOf(cells: readonly Cell[]): string[] {
  const symbols = String.fromCharCode(...cells.map((cell) => CODE_BY_CELL[cell] ?? 0));
  return Array.from({ length: GRID }, (_, row) => symbols.slice(row * GRID, (row + 1) * GRID));
}
