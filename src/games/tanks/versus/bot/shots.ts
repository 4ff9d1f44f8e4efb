// What a shot from some pose would do.
import { gapAhead, type Pose } from "../../bot/pose.ts";
import { breaksSteel, MUZZLE } from "../../sim/combat/firing.ts";
import { gapToWall } from "../../sim/combat/walls.ts";
import { isVertical, opposite, stepX, stepY } from "../../sim/direction.ts";
import { BULLET, CELL, Cell, cellAt, cellOf, GRID, type Point, TANK } from "../../sim/field.ts";
import type { Bullet, Tank, TankState } from "../../sim/state.ts";
import { BASES, type Team } from "../../sim/versus/teams.ts";
import { rivalAfter, type Sight } from "./sight.ts";

/** How far it flies before a wall stops it. */
function rangeOf(state: TankState, { x, y, dir }: Pose, reach = GRID * CELL): number {
  return gapToWall(state, x + CELL + stepX(dir) * MUZZLE, y + CELL + stepY(dir) * MUZZLE, dir, reach);
}

/** How far it flies to meet a rival who drives on, or `Infinity`. */
export function gapToRival(state: TankState, { rivals }: Sight, pose: Pose, speed: number): number {
  let least = Infinity;
  for (const rival of rivals) {
    const distance = gapAhead(pose, rival, 5 * TANK);
    if (distance === Infinity) continue;
    const then = rivalAfter(state, rival, Math.floor(distance / speed));
    const gap = gapAhead(pose, isVertical(rival.dir) === isVertical(pose.dir) ? rival : then, BULLET);
    if (gap < least && then.shieldTicks <= 0 && rangeOf(state, pose, gap) >= gap) least = gap;
  }
  return least;
}

/** Whether a shot that starts from `muzzle` and flies this way meets a bullet head on. */
export function meets({ rules }: TankState, muzzle: Pose, bullet: Bullet): boolean {
  return (
    bullet.dir === opposite(muzzle.dir) &&
    asideOf(muzzle, bullet) < rules.clashDistance &&
    aheadOf(muzzle, bullet) > 0
  );
}

export function muzzleOf({ x, y, dir }: Pose): Pose {
  return { x: x + CELL, y: y + CELL, dir };
}

/** Whether it spares the partner and the team's own base. `gap` is to the rival that it is meant for. */
export function isSafeShot(state: TankState, self: Tank, pose: Pose, gap: number): boolean {
  const { team = 0 } = self;
  const others = state.tanks.filter((tank) => tank !== self && tank.arrivalTicks === 0);
  const reach = Math.min(gap, rangeOf(state, pose));
  if (others.some((tank) => tank.team === team && gapAhead(pose, tank, BULLET) < reach)) return false;
  if (others.some((tank) => gapAhead(pose, tank, -CELL) < CELL / 2)) return true;
  const throughSteel = state.players.some((player) => player.tankId === self.id && breaksSteel(player));
  // Another tank may keep it from sliding onto the grid line, and on ice it may not turn at all.
  const poses = [pose, { ...self, dir: pose.dir }, ...(state.rules.ice ? [self] : [])];
  return !poses.some((each) => risksBase(state, each, team, throughSteel));
}

/** Whether it could ruin the team's own base, once the shots that are on their way have opened the wall. */
function risksBase(state: TankState, pose: Pose, team: Team, throughSteel: boolean): boolean {
  const muzzle = muzzleOf(pose);
  const base = { x: (BASES[team].column + 1) * CELL, y: (BASES[team].row + 1) * CELL };
  if (asideOf(muzzle, base) >= CELL + BULLET / 2 || aheadOf(muzzle, base) < 0) return false;

  const [east, south] = [stepX(pose.dir), stepY(pose.dir)];
  const [acrossX, acrossY] = [(Math.abs(south) * (BULLET - 2)) / 2, (Math.abs(east) * (BULLET - 2)) / 2];
  let layers = 0;
  for (let distance = CELL + 1; distance < aheadOf(muzzle, base) - CELL + 1; distance += CELL) {
    const [x, y] = [muzzle.x + east * distance, muzzle.y + south * distance];
    const lane = [-1, 1].map((side) =>
      cellAt(state.cells, cellOf(x + side * acrossX), cellOf(y + side * acrossY)),
    );
    if (lane.includes(Cell.steel) && !throughSteel) return false;
    if (lane.includes(Cell.brick) || lane.includes(Cell.steel)) layers++;
  }
  const onTheirWay = state.bullets.filter(
    (bullet) => bullet.dir === pose.dir && asideOf(muzzle, bullet) < TANK && aheadOf(bullet, base) > 0,
  );
  // The last brick is spared too, since another shot may take it first.
  return layers <= onTheirWay.length + 1 || rangeOf(state, pose) >= aheadOf(muzzle, base) - TANK;
}

function aheadOf({ x, y, dir }: Pose, point: Point): number {
  return (point.x - x) * stepX(dir) + (point.y - y) * stepY(dir);
}

function asideOf({ x, y, dir }: Pose, point: Point): number {
  return Math.abs(isVertical(dir) ? point.x - x : point.y - y);
}
