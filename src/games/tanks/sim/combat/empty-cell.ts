import type { Direction } from "../direction.ts";
import type { TankEvent } from "../events.ts";
import { Cell, GRID, WHOLE_BRICK } from "../field.ts";
import type { TankState } from "../state.ts";

/** Takes a whole cell away, as a blast or a drill does. A wall is reported as broken by a push in `dir`. */
export function emptyCell(state: TankState, index: number, dir: Direction, events: TankEvent[]): void {
  const { cells, pieces, tick } = state;
  const cell = cells[index];
  cells[index] = Cell.empty;
  pieces[index] = WHOLE_BRICK;
  if (cell !== Cell.brick && cell !== Cell.steel) return;
  const type = cell === Cell.brick ? "brickBroken" : "steelBroken";
  events.push({ type, tick, dir, x: (index % GRID) + 0.5, y: Math.floor(index / GRID) + 0.5 });
}
