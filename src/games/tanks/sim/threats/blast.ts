import { emptyCell } from "../combat/empty-cell.ts";
import { hurt } from "../combat/hits.ts";
import type { Direction } from "../direction.ts";
import type { TankEvent } from "../events.ts";
import { CELL, Cell, cellAt, cellOf, GRID, hasRuin, isBaseWall, type Point } from "../field.ts";
import type { TankState } from "../state.ts";

/** By its centre, in units. */
export interface Circle extends Point {
  readonly radius: number;
}

/** Half the width of the part of a tank that a blast must touch. A graze on a track is forgiven. */
const HULL = (3 * CELL) / 4;

/**
 * Breaks the brick in a circle, and hits each player in it who has no shield. It never harms the base.
 * With the `seat` of a player who set it off, it hits enemies instead, and that player scores.
 */
export function blast(state: TankState, circle: Circle, events: TankEvent[], seat = -1): void {
  const { x, y, radius } = circle;
  events.push({ type: "blast", tick: state.tick, x: x / CELL, y: y / CELL, radius: radius / CELL });
  breakBrick(state, circle, events);
  const victims = seat < 0 ? "player" : "enemy";
  for (const tank of state.tanks) {
    const isExposed = tank.side === victims && tank.arrivalTicks === 0 && tank.shieldTicks === 0;
    if (isExposed && isInBlast(circle, tank)) hurt(state, tank, seat, events);
  }
}

/** Whether a blast would hit a tank with its corner here. */
export function isInBlast({ x, y, radius }: Circle, corner: Point): boolean {
  const across = Math.max(Math.abs(corner.x + CELL - x) - HULL, 0);
  const down = Math.max(Math.abs(corner.y + CELL - y) - HULL, 0);
  return across * across + down * down < radius * radius;
}

function breakBrick(state: TankState, { x, y, radius }: Circle, events: TankEvent[]): void {
  const { cells, tick } = state;
  let hitsBaseWall = false;
  for (let row = cellOf(y - radius); row <= cellOf(y + radius); row++) {
    for (let column = cellOf(x - radius); column <= cellOf(x + radius); column++) {
      const across = column * CELL + CELL / 2 - x;
      const down = row * CELL + CELL / 2 - y;
      if (cellAt(cells, column, row) !== Cell.brick || across * across + down * down > radius * radius)
        continue;
      emptyCell(state, row * GRID + column, inward(across, down), events);
      hitsBaseWall ||= isBaseWall(column, row);
    }
  }
  if (hitsBaseWall && !hasRuin(cells)) events.push({ type: "baseWallHit", tick, x: x / CELL, y: y / CELL });
}

/** Rubble flies back along a shot, so a blast counts as a shot towards its own centre. */
function inward(across: number, down: number): Direction {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "left" : "right";
  return down > 0 ? "up" : "down";
}
