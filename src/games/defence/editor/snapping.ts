// Where a thing lands when it is put down near a point.
import { MathUtils } from "three";
import { type FeatureName, FIELD, type Point } from "../sim/map.ts";
import type { MapDraft } from "./draft.ts";
import { between, distance, HALF_SLOT, least, nearestOnRoutes, type Waypoints } from "./geometry.ts";

export const GRID = 20;
/** A gate, a base or a slot that is this far in stands wholly on the field. */
const MARGIN = HALF_SLOT;
/** How far an edge, a straight line or a road pulls. */
const PULL = 50;
/** From the middle of a road to that of a slot beside it. */
export const ROADSIDE = 120;

export function rounded([x, y]: Point): Point {
  return [Math.round(x), Math.round(y)];
}

export function onField([x, y]: Point, margin = MARGIN): Point {
  return [
    MathUtils.clamp(x, margin, FIELD.width - margin),
    MathUtils.clamp(y, margin, FIELD.height - margin),
  ];
}

export function onGrid([x, y]: Point, margin = MARGIN): Point {
  return onField([Math.round(x / GRID) * GRID, Math.round(y / GRID) * GRID], margin);
}

/** In line with a neighbour, or at the field's edge, or else on the grid. */
export function waypointNear(point: Point, neighbours: Waypoints): Point {
  const [inside, grid] = [onField(point), onGrid(point)];
  const along = (axis: 0 | 1, side: number): number => {
    const pulling = (lines: readonly number[]): number | undefined =>
      least(lines, (line) => Math.abs(line - inside[axis]), PULL);
    return pulling(neighbours.map((each) => each[axis])) ?? pulling([MARGIN, side - MARGIN]) ?? grid[axis];
  };
  return [along(0, FIELD.width), along(1, FIELD.height)];
}

/** Near a road it stands right beside it. One that is put on the road stays there, and gets a warning. */
export function slotNear({ routes }: MapDraft, point: Point): Point {
  const grid = onGrid(point);
  const road = nearestOnRoutes(routes, grid);
  if (!road || road.gap < PULL || road.gap > ROADSIDE + PULL / 2) return grid;
  // Inside a bend, the step away from one leg may be a step towards the next.
  const beside = between(road.at, grid, ROADSIDE / road.gap);
  const next = nearestOnRoutes(routes, beside) ?? road;
  return rounded(onField(next.gap < 1 ? beside : between(next.at, beside, ROADSIDE / next.gap)));
}

/** A hill goes under a slot, and a tunnel or a drawbridge on a road. */
export function featureNear({ routes, slots }: MapDraft, kind: FeatureName, point: Point): Point {
  const grid = onGrid(point);
  if (kind === "hill") return least(slots, (slot) => distance(slot, point), HALF_SLOT + GRID) ?? grid;
  const road = kind === "lamp" ? undefined : nearestOnRoutes(routes, grid);
  return road && road.gap <= ROADSIDE ? rounded(road.at) : grid;
}
