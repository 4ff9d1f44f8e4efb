// Tanks fall and come back without limit.
import { addTank } from "../arrivals.ts";
import { aboutTank, type TankEvent } from "../events.ts";
import { CELL, GRID, indexOf, type Place } from "../field.ts";
import { isFree } from "../movement/driving.ts";
import { regionOf } from "../movement/regions.ts";
import { type Tank, tankOf, type TankState } from "../state.ts";
import type { Round } from "./round.ts";
import { placeFor, teamEntryOf, teamOf } from "./teams.ts";

/** Alone against two, a player has a star from the start. */
function isOutnumbered({ players }: TankState, seat: number): boolean {
  return players.length === 3 && seat === 1;
}

/** The one who is alone comes back in half the time, and the two take twice as long. */
export function returnTicksOf(state: TankState, seat: number): number {
  const { returnTicks } = state.rules;
  if (state.players.length !== 3) return returnTicks;
  return isOutnumbered(state, seat) ? returnTicks >> 1 : 2 * returnTicks;
}

/** `by` is the seat that scores. A tank that has just fallen to another shot is left alone. */
export function destroyRival(
  state: TankState,
  round: Round,
  tank: Tank,
  by: number,
  events: TankEvent[],
): void {
  const { players, rules } = state;
  const seat = players.findIndex(({ tankId }) => tankId === tank.id);
  const [loser, scorer] = [players[seat], players[by]];
  if (!loser || !scorer || !state.tanks.includes(tank)) return;

  state.tanks = state.tanks.filter((other) => other !== tank);
  loser.stars = loser.slide = 0;
  loser.returnTicks = returnTicksOf(state, seat);
  scorer.score += rules.pointsPerHit;
  round.losses[seat] = (round.losses[seat] ?? 0) + 1;
  round.kills[by] = (round.kills[by] ?? 0) + 1;
  events.push({ type: "tankDestroyed", points: rules.pointsPerHit, ...aboutTank(state.tick, tank) });
}

export function returnTanks(state: TankState, events: TankEvent[]): void {
  state.players.forEach((player, seat) => {
    if (tankOf(state, player)) return;
    if (player.returnTicks > 0) {
      player.returnTicks--;
      return;
    }
    const place = placeToReturn(state, seat);
    if (!place) return;
    player.tankId = addTank(state, "player", place, events, teamOf(seat)).id;
    if (isOutnumbered(state, seat)) player.stars = 1;
  });
}

/** The entry, or the nearest free place that is joined to it. Each team keeps to its half, so they never compete. */
function placeToReturn(state: TankState, seat: number): Place | undefined {
  const entry = teamEntryOf(seat);
  const corner = { x: entry.column * CELL, y: entry.row * CELL };
  if (isFree(state, corner.x, corner.y)) return entry;

  const region = regionOf(state.cells, corner);
  let nearest: Place | undefined;
  let least = Infinity;
  for (let index = GRID * GRID - 1; index >= (GRID * GRID) / 2; index--) {
    const place = placeFor(teamOf(seat), { column: index % GRID, row: Math.floor(index / GRID) });
    const distance = Math.abs(place.column - entry.column) + Math.abs(place.row - entry.row);
    if (
      distance < least &&
      region.has(indexOf(place)) &&
      isFree(state, place.column * CELL, place.row * CELL)
    )
      [nearest, least] = [place, distance];
  }
  return nearest;
}
