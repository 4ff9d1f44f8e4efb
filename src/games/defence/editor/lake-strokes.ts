import { MathUtils } from "three";
import { LIMITS } from "../maps/schema.ts";
import type { DefenceMap, Point } from "../sim/map.ts";
import { between, distance, least } from "./geometry.ts";
import { GRID, onField, onGrid, rounded } from "./snapping.ts";
import type { Edit, Stroke } from "./tools.ts";

export type Lake = DefenceMap["lakes"][number];

const CLICKED_SIZE = [360, 240] as const;
const LEAST_SIDE = 80;

/** Clockwise, so that each is two places from its opposite. */
export function cornersOfLake([x, y, width, height]: Lake): Point[] {
  const [left, right, top, bottom] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** A lake may reach past the field's edge, but its handles stay within reach. */
export function handleAt(corner: Point): Point {
  return onField(corner, GRID);
}

export function drawLake({ from, to, isDrag }: Stroke): Lake {
  return isDrag ? lakeBetween(onGrid(from, 0), onGrid(to, 0)) : [...onGrid(from, 0), ...CLICKED_SIZE];
}

/** Nothing, unless the stroke began on a handle of the selected lake. */
export function resizeLake({ map, selected }: Edit, { from, to, reach, isDrag }: Stroke): Edit | undefined {
  const lake = selected?.kind === "lakes" ? map.lakes[selected.index] : undefined;
  const corners = lake ? cornersOfLake(lake) : [];
  const held = least(corners, (corner) => distance(handleAt(corner), from), reach);
  if (!selected || !held) return undefined;
  if (!isDrag) return { map, selected };
  const pulled = (axis: 0 | 1): number => held[axis] + Math.round((to[axis] - from[axis]) / GRID) * GRID;
  const resized = lakeBetween(corners[(corners.indexOf(held) + 2) % 4] ?? held, [pulled(0), pulled(1)]);
  return { map: { ...map, lakes: map.lakes.with(selected.index, resized) }, selected };
}

function lakeBetween(one: Point, other: Point): Lake {
  const side = (axis: 0 | 1): number =>
    MathUtils.clamp(Math.round(Math.abs(one[axis] - other[axis])), LEAST_SIDE, LIMITS.lakeSide);
  return [...rounded(onField(between(one, other, 0.5), 0)), side(0), side(1)];
}
