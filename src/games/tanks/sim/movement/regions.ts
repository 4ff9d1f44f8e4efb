// Where a tank can get to. A place is the index of a tank's top-left cell.
import { Cell, cellOf, GRID, type Point, stopsTanks } from "../field.ts";

export function placeUnder({ x, y }: Point): number {
  return cellOf(y) * GRID + cellOf(x);
}

/** Every place that a tank with its corner here can drive to, shooting its way through brick. */
export function regionOf(cells: readonly Cell[], from: Point): Set<number> {
  return new Set(placesFrom(cells, from));
}

/** The same as a list, nearest first. */
export function placesFrom(cells: readonly Cell[], from: Point): number[] {
  const isOpen = (index: number): boolean => {
    const cell = cells[index] ?? Cell.steel;
    return cell === Cell.brick || !stopsTanks(cell);
  };
  const places = [placeUnder(from)];
  const tried = new Uint8Array(GRID * GRID);
  tried[placeUnder(from)] = 1;
  const tryPlace = (place: number): void => {
    if (place < 0 || place >= (GRID - 1) * GRID || tried[place] || place % GRID === GRID - 1) return;
    tried[place] = 1;
    if (isOpen(place) && isOpen(place + 1) && isOpen(place + GRID) && isOpen(place + GRID + 1))
      places.push(place);
  };

  // A list visits what is added to it on the way.
  for (const place of places) {
    tryPlace(place - GRID);
    tryPlace(place - 1);
    tryPlace(place + 1);
    tryPlace(place + GRID);
  }
  return places;
}
