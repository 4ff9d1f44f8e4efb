import { isAt } from "../sim/features/table.ts";
import { type DefenceMap, type Point, UNIT } from "../sim/map.ts";
import { type Route, travel } from "../sim/route.ts";
import { isWithin, type Spot } from "../sim/spot.ts";

/** A short piece of a route, in map units. */
export interface Piece extends Spot {
  readonly length: number;
}

const SHORTEST_PIECE = 20;
const MOST_PIECES = 300;

/** The pieces of a route on which an enemy can be shot. A tunnel hides only what drives. */
export function exposedPieces(map: DefenceMap, route: Route, flies: boolean): Piece[] {
  const length = Math.max(SHORTEST_PIECE, Math.ceil(route.length / UNIT / MOST_PIECES));
  const pieces: Piece[] = [];
  for (const at = { distance: 0, leg: 0, x: 0, y: 0 }; at.distance < route.length;) {
    travel(at, route, length * UNIT);
    const [x, y] = [at.x / UNIT, at.y / UNIT];
    if (flies || !isAt(map, "tunnel", [x, y])) pieces.push({ x, y, length });
  }
  return pieces;
}

export function lengthInRange(pieces: readonly Piece[], [x, y]: Point, range: number): number {
  const slot = { x, y };
  return pieces.reduce((sum, piece) => (isWithin(slot, range, piece) ? sum + piece.length : sum), 0);
}
