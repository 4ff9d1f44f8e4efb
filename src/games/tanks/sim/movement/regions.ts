// Where a tank can get to. A place is the index of a tank's top-left cell.
import { Cell, cellOf, GRID, type Point, stopsTanks } from "../field.ts";
import { maskOf } from "./sweep.ts";

const STAYS_SHUT = maskOf((cell) => cell !== Cell.brick && stopsTanks(cell));
const WATER = 1 << Cell.water;

export function placeUnder({ x, y }: Point): number {
  return cellOf(y) * GRID + cellOf(x);
}

/** Every place that a tank with its corner here can drive to, shooting its way through brick. One on water floats. */
export function regionOf(cells: readonly Cell[], from: Point): Set<number> {
  return new Set(placesFrom(cells, from));
}

/** The same as a list, nearest first. */
export function placesFrom(cells: readonly Cell[], from: Point): number[] {
  const bitOf = (index: number): number => 1 << (cells[index] ?? Cell.steel);
  const under = (place: number): number =>
    bitOf(place) | bitOf(place + 1) | bitOf(place + GRID) | bitOf(place + GRID + 1);
  const shut = STAYS_SHUT & ~(under(placeUnder(from)) & WATER);
  const places = [placeUnder(from)];
  const tried = new Uint8Array(GRID * GRID);
  tried[placeUnder(from)] = 1;
  const tryPlace = (place: number): void => {
    if (place < 0 || place >= (GRID - 1) * GRID || tried[place] || place % GRID === GRID - 1) return;
    tried[place] = 1;
    if ((under(place) & shut) === 0) places.push(place);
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
