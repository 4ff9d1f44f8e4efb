import { isVertical } from "../direction.ts";
import type { TankEvent } from "../events.ts";
import { BULLET, Cell, cellAt, cellOf, GRID } from "../field.ts";
import type { TankState } from "../state.ts";

/** Clears the grass under each bullet of the top level. None flies a whole cell in a tick, so none skips any. */
export function cutGrass({ bullets, cells, tick }: TankState, events: TankEvent[]): void {
  for (const { cutsGrass, x, y, dir } of bullets) {
    if (!cutsGrass) continue;
    for (const aside of [-BULLET / 2, BULLET / 2 - 1]) {
      const column = cellOf(isVertical(dir) ? x + aside : x);
      const row = cellOf(isVertical(dir) ? y : y + aside);
      if (cellAt(cells, column, row) !== Cell.grass) continue;
      cells[row * GRID + column] = Cell.empty;
      events.push({ type: "grassCut", tick, dir, x: column + 0.5, y: row + 0.5 });
    }
  }
}
