import { type Direction, isVertical, stepX, stepY } from "../sim/direction.ts";
import {
  BASE,
  BULLET,
  CELL,
  Cell,
  cellAt,
  cellOf,
  isBaseWall,
  isInside,
  stopsBullets,
} from "../sim/field.ts";
import { breaksSteel } from "../sim/firing.ts";
import type { TankState } from "../sim/state.ts";
import type { Pose } from "./pose.ts";

/**
 * Whether a shot from a tank with its corner here can harm neither the base nor its wall. Only steel
 * and the edge count as cover, since a brick may be gone and a tank may have left when it gets there.
 * With a gun on the field that breaks steel, only the edge does.
 */
export function isSafeShot(state: TankState, x: number, y: number, dir: Direction): boolean {
  const vertical = isVertical(dir);
  const across = (vertical ? x : y) + CELL;
  const firstLane = cellOf(across - BULLET / 2);
  const lastLane = cellOf(across + BULLET / 2 - 1);
  const baseLane = vertical ? BASE.column : BASE.row;
  if (lastLane < baseLane - 1 || firstLane > baseLane + 2) return true;

  const { cells, players, bullets, powerUp, shovelTicks, wallToBuild } = state;
  const steelHolds = !players.some(breaksSteel) && !bullets.some((bullet) => bullet.breaksSteel);
  // A shovel can fill a gap in the wall while the shot is on its way.
  const mayBeBuilt = shovelTicks > 0 || wallToBuild.length > 0 || powerUp?.kind === "shovel";
  for (let line = cellOf((vertical ? y : x) + CELL); ; line += stepX(dir) + stepY(dir)) {
    let stopped = false;
    for (let lane = firstLane; lane <= lastLane; lane++) {
      const column = vertical ? lane : line;
      const row = vertical ? line : lane;
      const cell = cellAt(cells, column, row);
      if (cell === Cell.base || (isBaseWall(column, row) && (mayBeBuilt || stopsBullets(cell)))) return false;
      stopped ||= cell === Cell.steel && (steelHolds || !isInside(column, row));
    }
    if (stopped) return true;
  }
}

/**
 * Whether it is safe to turn to `dir` and fire in one tick. A tank that the bot has not yet noticed
 * can send its slide to the farther grid line or stop it, so every outcome has to be safe.
 */
export function isSafeTurnAndShot(state: TankState, { x, y, dir: from }: Pose, dir: Direction): boolean {
  if (!isSafeShot(state, x, y, dir)) return false;
  if (isVertical(from) === isVertical(dir)) return true;
  return [Math.floor, Math.ceil].every((round) =>
    isVertical(dir)
      ? isSafeShot(state, round(x / CELL) * CELL, y, dir)
      : isSafeShot(state, x, round(y / CELL) * CELL, dir),
  );
}
