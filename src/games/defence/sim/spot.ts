/** A place on the field, in the simulation's units. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export function squaredDistance(one: Spot, other: Spot): number {
  return (one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y);
}

export function isWithin(from: Spot, reach: number, other: Spot): boolean {
  return squaredDistance(from, other) <= reach * reach;
}
