// All tanks drive at once, so that no seat gets to a gap first.
import { pullTrigger, steer } from "../control/players.ts";
import { type Direction, isVertical, opposite, stepX, stepY } from "../direction.ts";
import type { TankEvent } from "../events.ts";
import { type Point, TANK } from "../field.ts";
import { type PlayerInput, type Tank, tankOf, type TankState } from "../state.ts";

/** Where a tank would get to if the others stood still. */
interface Move extends Point {
  readonly tank: Tank;
}

export function applyInputsAtOnce(
  state: TankState,
  inputs: readonly (PlayerInput | undefined)[],
  events: TankEvent[],
): void {
  const moves: Move[] = [];
  state.players.forEach((player, seat) => {
    const tank = tankOf(state, player);
    if (!tank || tank.arrivalTicks > 0) return;
    const { x, y } = tank;
    tank.moving = false;
    if (tank.stunTicks === 0) steer(state, player, tank, inputs[seat]?.move, events);
    moves.push({ tank, x: tank.x, y: tank.y });
    tank.x = x;
    tank.y = y;
  });

  const ends = moves.map((move) => endOf(move, moves));
  for (const { tank, x, y } of ends) {
    tank.moving &&= x !== tank.x || y !== tank.y;
    tank.x = x;
    tank.y = y;
  }
  state.players.forEach((player, seat) => {
    pullTrigger(state, player, tankOf(state, player), inputs[seat]?.fire === true, events);
  });
}

/** Two that meet head on share the gap. At a crossing, the one that drives up or down goes first. */
function endOf(move: Move, moves: readonly Move[]): Move {
  const { tank } = move;
  const { dir } = tank;
  let share = Infinity;
  for (const other of moves) {
    if (other === move || Math.abs(other.x - move.x) >= TANK || Math.abs(other.y - move.y) >= TANK) continue;
    if (isVertical(dir) && !isVertical(other.tank.dir)) continue;
    const isHeadOn = other.tank.dir === opposite(dir) && isStraight(move) && isStraight(other);
    share = Math.min(share, isHeadOn ? (ahead(tank, other.tank, dir) - TANK) >> 1 : 0);
  }
  if (share === Infinity) return move;
  const distance = Math.max(Math.min(share, ahead(tank, move, dir)), 0);
  return { tank, x: tank.x + stepX(dir) * distance, y: tank.y + stepY(dir) * distance };
}

/** Whether it has no slide onto a grid line. */
function isStraight({ tank, x, y }: Move): boolean {
  return isVertical(tank.dir) ? x === tank.x : y === tank.y;
}

function ahead(from: Point, to: Point, dir: Direction): number {
  return (to.x - from.x) * stepX(dir) + (to.y - from.y) * stepY(dir);
}
