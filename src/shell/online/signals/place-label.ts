import type { Point } from "../../../engine/game/online-game.ts";
import type { Rect } from "../../../engine/render/rect.ts";

export interface LabelSize {
  readonly width: number;
  readonly height: number;
}

export interface PlacedLabel extends Rect {
  readonly isBelow: boolean;
}

const GAP = 2;

/**
 * Puts a label `reach` above the point that it names, or below it where the area ends. It keeps inside the area,
 * and moves further off until it is clear of the `others`.
 */
export function placeLabel(
  point: Point,
  { width, height }: LabelSize,
  { area, reach, others }: { area: LabelSize; reach: number; others: readonly Rect[] },
): PlacedLabel {
  const x = Math.max(0, Math.min(point.x - width / 2, area.width - width));
  const clearFrom = (start: number, way: -1 | 1): number => {
    const inTheWay = others.find((other) => overlaps(other, { x, y: start, width, height }));
    if (!inTheWay) return start;
    return clearFrom(way < 0 ? inTheWay.y - height - GAP : inTheWay.y + inTheWay.height + GAP, way);
  };
  const above = clearFrom(point.y - reach - height, -1);
  return { x, y: above < 0 ? clearFrom(point.y + reach, 1) : above, width, height, isBelow: above < 0 };
}

function overlaps(one: Rect, other: Rect): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}
