// A stage while it is being made: 13 by 13 blocks, each two cells square and written as one symbol.
import { type Cell, GRID } from "../sim/field.ts";
import { TERRAIN_BY_SYMBOL } from "../sim/symbols.ts";

export const BLOCKS = GRID / 2;
export const LAST = BLOCKS - 1;
/** A layout has the rows down to this one. The three below it are the base's yard. */
export const LOWEST_ROW = 9;
/** The middle of a layout, which leaves the top row to the enemies' entries. */
export const MIDDLE = { column: 6, row: 5 } as const;

/** Besides the symbols of stage text, there are half walls: the top, right, bottom or left of a block. */
const BRICK_HALVES = "^>v<";
const STEEL_HALVES = "n]u[";
/** For each of those, which of a block's four cells it fills, in reading order. */
const HALF_CELLS = ["1100", "0101", "0011", "1010"];

/** `mirror` copies left to right, `halfTurn` and `quarterTurns` copy round the middle. */
export type Symmetry = "none" | "mirror" | "halfTurn" | "quarterTurns";

/** Whatever is drawn on it is also drawn on its images under the symmetry. */
export interface Sketch {
  readonly blocks: string[];
  readonly symmetry: Symmetry;
}

export function createSketch(symmetry: Symmetry): Sketch {
  return { blocks: Array<string>(BLOCKS * BLOCKS).fill("."), symmetry };
}

/** The same blocks, to be drawn on under another symmetry. */
export function under(symmetry: Symmetry, { blocks }: Sketch): Sketch {
  return { blocks, symmetry };
}

/** Empty beyond the edge. */
export function blockAt({ blocks }: Sketch, column: number, row: number): string {
  return (isInside(column, row) ? blocks[row * BLOCKS + column] : undefined) ?? ".";
}

export function put({ blocks, symmetry }: Sketch, column: number, row: number, block: string): void {
  const set = (across: number, down: number, image: string): void => {
    const [x, y] = [MIDDLE.column + across, MIDDLE.row + down];
    if (isInside(x, y)) blocks[y * BLOCKS + x] = image;
  };
  const [across, down] = [column - MIDDLE.column, row - MIDDLE.row];
  if (symmetry === "mirror") set(-across, down, "<>[]".includes(block) ? turned(block, 2) : block);
  if (symmetry === "halfTurn" || symmetry === "quarterTurns") set(-across, -down, turned(block, 2));
  if (symmetry === "quarterTurns") {
    set(-down, across, turned(block, 1));
    set(down, -across, turned(block, 3));
  }
  set(across, down, block);
}

export function putIfEmpty(sketch: Sketch, column: number, row: number, block: string): void {
  if (blockAt(sketch, column, row) === ".") put(sketch, column, row, block);
}

/** Draws a picture whose rows are divided by spaces. A `.` in it leaves what is there. */
export function stamp(sketch: Sketch, column: number, row: number, picture: string): void {
  for (const [down, line] of picture.split(" ").entries()) {
    for (const [across, block] of Array.from(line).entries())
      if (block !== ".") put(sketch, column + across, row + down, block);
  }
}

/** Asks for each block of the layout's rows, in reading order. No answer leaves a block as it is. */
export function paint(sketch: Sketch, blockFor: (column: number, row: number) => string | undefined): void {
  const lastColumn = sketch.symmetry === "mirror" ? MIDDLE.column : LAST;
  for (let row = 0; row <= LOWEST_ROW; row++) {
    for (let column = 0; column <= lastColumn; column++) {
      const block = blockFor(column, row);
      if (block) put(sketch, column, row, block);
    }
  }
}

export function isSteel(block: string): boolean {
  return block === "@" || STEEL_HALVES.includes(block);
}

export function isBrick(block: string): boolean {
  return block === "#" || BRICK_HALVES.includes(block);
}

export function isInside(column: number, row: number): boolean {
  return column >= 0 && column < BLOCKS && row >= 0 && row < BLOCKS;
}

export function cellsOf(sketch: Sketch): Cell[] {
  return Array.from({ length: GRID * GRID }, (_, index) => {
    const [column, row] = [index % GRID, Math.floor(index / GRID)];
    const block = blockAt(sketch, column >> 1, row >> 1);
    const half = HALF_CELLS[Math.max(BRICK_HALVES.indexOf(block), STEEL_HALVES.indexOf(block))];
    const isFilled = half?.[(row % 2) * 2 + (column % 2)] === "1";
    const symbol = !half ? block : !isFilled ? "." : isSteel(block) ? "@" : "#";
    const cell = TERRAIN_BY_SYMBOL.get(symbol);
    if (cell === undefined) throw new RangeError(`There is no block "${block}".`);
    return cell;
  });
}

/** Clockwise. */
function turned(block: string, quarters: number): string {
  const halves = [BRICK_HALVES, STEEL_HALVES].find((each) => each.includes(block));
  return halves?.[(halves.indexOf(block) + quarters) % 4] ?? block;
}
