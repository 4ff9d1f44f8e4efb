import { BASE_WALL, Cell } from "../field.ts";
import type { TankState } from "../state.ts";

/** Every so often, has the shovel's builder close the gaps in the base's wall. */
export function mendWall(state: TankState): void {
  const { rules, tick, cells, shovelTicks } = state;
  if (rules.wallMendTicks && tick % rules.wallMendTicks === 0 && shovelTicks === 0)
    state.wallToBuild = BASE_WALL.filter((index) => cells[index] === Cell.empty);
}
