import { type Direction, isVertical, stepX, stepY } from "../sim/direction.ts";
import { CELL, GRID, TANK } from "../sim/field.ts";

/** Where a tank stands, by its top-left corner, and which way it faces. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly dir: Direction;
}

/** What a tank does next: drive that way, or stand and face it. */
export interface Leg {
  readonly action: "drive" | "stand";
  readonly dir: Direction;
}

/** The grid line nearest to a coordinate. */
export function lineOf(units: number): number {
  return Math.round(units / CELL);
}

// Exactly between two lines a tank slides onward, so these two round that way.
export function columnOf({ x, dir }: Pose): number {
  return lineOf(x + stepX(dir) / 2);
}

export function rowOf({ y, dir }: Pose): number {
  return lineOf(y + stepY(dir) / 2);
}

/** The nearest place on the grid, as the index of its top-left cell. */
export function placeOf(pose: Pose): number {
  return rowOf(pose) * GRID + columnOf(pose);
}

/** The rest of the way to the place that a route counts the tank as being on. */
export function ontoGrid(self: Pose): Leg | undefined {
  const [across, down] = [columnOf(self) * CELL - self.x, rowOf(self) * CELL - self.y];
  if (across !== 0) return { action: "drive", dir: across > 0 ? "right" : "left" };
  return down === 0 ? undefined : { action: "drive", dir: down > 0 ? "down" : "up" };
}

/** Where a turn leaves a tank, unless another tank is in the way of its slide. */
export function turned(pose: Pose, dir: Direction): Pose {
  const { x, y } = pose;
  if (isVertical(dir) === isVertical(pose.dir)) return { x, y, dir };
  return { x: isVertical(dir) ? columnOf(pose) * CELL : x, y: isVertical(dir) ? y : rowOf(pose) * CELL, dir };
}

/** How far something `width` wide goes from the front of a tank before it meets another, or `Infinity`. */
export function gapAhead({ x, y, dir }: Pose, other: Pose, width: number): number {
  const ahead = (other.x - x) * stepX(dir) + (other.y - y) * stepY(dir);
  const aside = Math.abs(isVertical(dir) ? other.x - x : other.y - y);
  return ahead > CELL && aside < (TANK + width) / 2 ? Math.max(ahead - TANK, 0) : Infinity;
}
