// What changes for three or four players. A match of one or two never comes here.
import { CELL, Cell, GRID, indexOf, indicesOf, BASE_WALL, type Place, PLAYER_ENTRIES } from "./field.ts";
import type { EnemyKind } from "./kinds.ts";
import { regionOf } from "./movement/regions.ts";
import type { Rules } from "./rules.ts";
import { entryOf } from "./seats.ts";

const ENEMIES_PER_LATER_SEAT = 6;
/** As far apart as the Arcade rules' own. */
const CARRIER_GAP = 7;
/** An entry moves about this far, in cells squared, to spare a cell of brick. */
const COST_OF_BRICK = 1;

/** Enemies come in greater numbers, more at once and sooner. Rules with a plan for each stage leave that to the plan. */
export function rulesForSeats(rules: Rules, seats: number): Rules {
  if (rules.pressurePercent) return { ...rules, borrowsLives: true };
  const later = seats - PLAYER_ENTRIES.length;
  const enemies = rules.enemies + later * ENEMIES_PER_LATER_SEAT;
  const carriers = [...rules.carriers];
  for (let next = (carriers.at(-1) ?? enemies) + CARRIER_GAP; next <= enemies; next += CARRIER_GAP)
    carriers.push(next);
  return {
    ...rules,
    borrowsLives: true,
    enemies,
    enemiesAtOnce: rules.enemiesAtOnce + later,
    pairExtraEnemies: Math.max(rules.pairExtraEnemies, 1),
    gapPercent: Math.floor((rules.gapPercent * 4) / (4 + later)),
    carriers,
  };
}

/** The same order of arrival, with each kind's run longer in proportion. */
export function stretched(roster: readonly EnemyKind[], length: number): EnemyKind[] {
  return Array.from(
    { length },
    (_, index) => roster[Math.floor((index * roster.length) / length)] ?? [],
  ).flat();
}

/**
 * An entry for each seat. Stages are drawn for two, so a later seat takes the place nearest to its usual one from
 * which a tank can get to the first two. Only brick is cleared for it.
 */
export function layEntries(cells: Cell[], seats: number): Place[] {
  const entries = [...PLAYER_ENTRIES];
  const [first = new Set<number>(), second = first] = entries.map((entry) => regionAround(cells, entry));
  const region = second.size > first.size ? second : first;
  while (entries.length < seats) {
    const usual = entryOf(entries.length);
    const taken = new Set([...BASE_WALL, ...entries.flatMap(indicesOf)]);
    // With no room at all it shares an entry, and arrives beside it.
    let best = entryOf(entries.length % PLAYER_ENTRIES.length);
    let least = Infinity;
    for (const index of region) {
      const place = { column: index % GRID, row: Math.floor(index / GRID) };
      const [across, down, under] = [place.column - usual.column, place.row - usual.row, indicesOf(place)];
      const bricks = under.filter((each) => cells[each] === Cell.brick).length;
      const cost = across * across + down * down + bricks * COST_OF_BRICK;
      const isBetter = cost < least || (cost === least && index > indexOf(best));
      if (isBetter && !under.some((each) => taken.has(each))) [best, least] = [place, cost];
    }
    for (const index of indicesOf(best)) if (cells[index] === Cell.brick) cells[index] = Cell.empty;
    entries.push(best);
  }
  return entries;
}

export function regionAround(cells: readonly Cell[], { column, row }: Place): Set<number> {
  return regionOf(cells, { x: column * CELL, y: row * CELL });
}
