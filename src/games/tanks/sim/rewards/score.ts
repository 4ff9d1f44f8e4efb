import type { TankEvent } from "../events.ts";
import { CELL, hasRuin } from "../field.ts";
import { cornerOf, type TankState } from "../state.ts";

export function award(state: TankState, seat: number, points: number, events: TankEvent[]): void {
  const player = state.players[seat];
  if (!player) return;
  player.score += points;

  const { extraLifeScore } = state.rules;
  const isDue = extraLifeScore > 0 && player.score >= extraLifeScore && !player.extraLifeWon;
  // A bullet can score after its player is out. A life then would undo an ending.
  if (isDue && player.lives > 0 && !hasRuin(state.cells)) {
    player.extraLifeWon = true;
    addLife(state, seat, events);
  }
}

export function addLife(state: TankState, seat: number, events: TankEvent[]): void {
  const player = state.players[seat];
  if (!player) return;
  player.lives++;
  const { x, y } = cornerOf(state, seat);
  events.push({ type: "extraLife", tick: state.tick, seat, x: x / CELL + 1, y: y / CELL + 1 });
}

/** For the one of several players with most kills, if they are still in the game. */
export function awardBonus(state: TankState, events: TankEvent[]): void {
  const totals = state.players.map(({ kills }) => Object.values(kills).reduce((sum, n) => sum + n));
  const most = Math.max(...totals);
  const seat = totals.indexOf(most);
  if (totals.length < 2 || seat !== totals.lastIndexOf(most)) return;
  const player = state.players[seat];
  if (!player || player.lives === 0) return;
  player.bonus = state.rules.bonusPoints;
  award(state, seat, player.bonus, events);
}
