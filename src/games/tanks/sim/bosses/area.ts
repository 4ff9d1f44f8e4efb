import { type Direction, isVertical } from "../direction.ts";
import { CELL, type Point, TANK } from "../field.ts";

/** A rectangle by its top-left corner, in units. */
export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

export function squareAt({ x, y }: Point, size: number): Area {
  return { x, y, width: size, height: size };
}

export function squareAround({ x, y }: Point, size: number): Area {
  return squareAt({ x: x - size / 2, y: y - size / 2 }, size);
}

export function centreOf({ x, y, width, height }: Area): Point {
  return { x: x + (width >> 1), y: y + (height >> 1) };
}

/** A negative margin shrinks it. */
export function grown({ x, y, width, height }: Area, margin: number): Area {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function overlaps(one: Area, other: Area): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

/** A tank that an attack only grazes is unhurt. */
const GRAZE = CELL / 4;

/** Whether an attack on this area hurts a tank with its corner here. */
export function catches(area: Area, corner: Point): boolean {
  return overlaps(area, grown(squareAt(corner, TANK), -GRAZE));
}

/** The strip that runs from one side of an area, `aside` to the east or south of that side's middle. */
export function stripFrom(area: Area, dir: Direction, breadth: number, length: number, aside = 0): Area {
  const { x, y } = centreOf(area);
  if (isVertical(dir)) {
    const top = dir === "down" ? area.y + area.height : area.y - length;
    return { x: x + aside - breadth / 2, y: top, width: breadth, height: length };
  }
  const left = dir === "right" ? area.x + area.width : area.x - length;
  return { x: left, y: y + aside - breadth / 2, width: length, height: breadth };
}

/** How far `moving` travels to touch `other`: 0 if they overlap, `Infinity` if it is not in the way. */
export function gapBetween(moving: Area, dir: Direction, other: Area): number {
  if (overlaps(moving, other)) return 0;
  const [along, length, across, breadth] = isVertical(dir)
    ? (["y", "height", "x", "width"] as const)
    : (["x", "width", "y", "height"] as const);
  if (moving[across] >= other[across] + other[breadth] || other[across] >= moving[across] + moving[breadth])
    return Infinity;
  const [first, second] = dir === "down" || dir === "right" ? [moving, other] : [other, moving];
  const gap = second[along] - first[along] - first[length];
  return gap < 0 ? Infinity : gap;
}
