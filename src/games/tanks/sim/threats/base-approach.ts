import { BASE, Cell, cellAt, hasRuin } from "../field.ts";

/** Whether a tank with its corner in this cell stands square against the base's wall, with no steel between. */
export function isBesideBase(cells: readonly Cell[], column: number, row: number): boolean {
  const [across, down] = [column - BASE.column, row - BASE.row];
  const isOpen = (right: number, below: number): boolean =>
    cellAt(cells, BASE.column + right, BASE.row + below) !== Cell.steel && !hasRuin(cells);
  if (down === -3 && across === 0) return isOpen(0, -1) || isOpen(1, -1);
  if (down !== 0 || Math.abs(across) !== 3) return false;
  const side = across < 0 ? -1 : 2;
  return isOpen(side, 0) || isOpen(side, 1);
}
