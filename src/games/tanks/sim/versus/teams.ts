// Team 1 has all that team 0 has, turned through 180 degrees about the middle of the field.
import { BASE, BASE_WALL, Cell, GRID, indexOf, type Place, PLAYER_ENTRIES } from "../field.ts";

/** Team 0 is at the bottom. */
export const TEAMS = [0, 1] as const;
export type Team = (typeof TEAMS)[number];
export type ByTeam<Value> = [Value, Value];

export function teamOf(seat: number): Team {
  return seat % 2 === 0 ? 0 : 1;
}

export function rivalOf(team: Team): Team {
  return team === 0 ? 1 : 0;
}

export function byTeam<Value>(valueOf: (team: Team) => Value): ByTeam<Value> {
  return [valueOf(0), valueOf(1)];
}

/** The team in whose half a row lies. */
export function teamAt(row: number): Team {
  return row < GRID / 2 ? 1 : 0;
}

export function turnedIndex(index: number): number {
  return GRID * GRID - 1 - index;
}

/** What is to this team as `place` is to team 0. */
export function placeFor(team: Team, place: Place): Place {
  return team === 0 ? place : { column: GRID - 2 - place.column, row: GRID - 2 - place.row };
}

export const BASES: Readonly<ByTeam<Place>> = byTeam((team) => placeFor(team, BASE));
export const WALLS: Readonly<ByTeam<readonly number[]>> = [BASE_WALL, BASE_WALL.map(turnedIndex)];

export function teamEntryOf(seat: number): Place {
  return placeFor(teamOf(seat), PLAYER_ENTRIES[seat >> 1] ?? BASE);
}

export function isRuined(cells: readonly Cell[], team: Team): boolean {
  return cells[indexOf(BASES[team])] === Cell.ruin;
}
