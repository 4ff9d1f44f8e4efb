import { type Direction, DIRECTIONS, isVertical, opposite, stepX, stepY } from "../sim/direction.ts";
import { BULLET, CELL, TANK } from "../sim/field.ts";
import { MUZZLE } from "../sim/combat/firing.ts";
import type { Tank, TankState } from "../sim/state.ts";
import { gapToWall } from "../sim/combat/walls.ts";
import { laterSenses } from "./later-senses.ts";
import { gapAhead, type Pose, turned } from "./pose.ts";
import { isSafeShot, isSureHit } from "./safe-shot.ts";
import { type SeenEnemy, travel, type Perception } from "./perception.ts";
import { tacticsFor } from "./tactics.ts";
import { deflects } from "./threat-kinds.ts";

/** Another enemy has to be this much nearer for the bot to turn away from its present target. */
const SWITCH_MARGIN = 2 * CELL;

/** Whether a shot would hit an enemy or a mine, or parry, which is to shoot down an enemy's bullet. */
export function isWorthFiring(
  state: TankState,
  perception: Perception,
  pose: Pose,
  spareBullets: number,
): boolean {
  // A faster bullet is back sooner.
  const { rangeCells, lastBulletCells } = tacticsFor(state.rules);
  const lastCells = (lastBulletCells * perception.bulletSpeed) / state.rules.playerBulletSpeed;
  const range = (spareBullets > 1 ? rangeCells : Math.min(lastCells, rangeCells)) * CELL;
  const toMine = perception.threats ? laterSenses.get().gapToMine(perception.threats, pose) : Infinity;
  if (toMine < Infinity && isClear(state, perception, pose, toMine)) return true;
  return gapToTarget(state, perception, pose) <= range || canParry(state, perception, pose);
}

/** The distance from the muzzle to the nearest enemy that a shot would hit, or `Infinity`. */
function gapToTarget(state: TankState, perception: Perception, pose: Pose): number {
  let nearest = perception.boss ? laterSenses.get().gapToWeakPoint(perception.boss, pose) : Infinity;
  for (const enemy of perception.enemies)
    nearest = Math.min(nearest, gapToEnemy(pose, enemy, perception.bulletSpeed));
  return nearest <= tacticsFor(state.rules).rangeCells * CELL && isClear(state, perception, pose, nearest)
    ? nearest
    : Infinity;
}

/** The way to face for the best shot at close range, if there is one. */
export function closeTarget(state: TankState, perception: Perception, self: Tank): Direction | undefined {
  let best: Direction | undefined;
  let least = Infinity;
  for (const dir of DIRECTIONS) {
    const gap = gapToTarget(state, perception, turned(self, dir));
    const rank = dir === self.dir ? gap - SWITCH_MARGIN : gap;
    if (gap <= tacticsFor(state.rules).turningCells * CELL && rank < least) {
      best = dir;
      least = rank;
    }
  }
  return best;
}

/** Whether a shot would meet an enemy's bullet head on. */
export function canParry(state: TankState, perception: Perception, pose: Pose): boolean {
  for (const shot of perception.incoming) {
    if (shot.dir !== opposite(pose.dir)) continue;
    const x = shot.x - pose.x - CELL;
    const y = shot.y - pose.y - CELL;
    const gap = x * stepX(pose.dir) + y * stepY(pose.dir) - CELL;
    const inLine = Math.abs(isVertical(pose.dir) ? x : y) < BULLET;
    if (inLine && gap > BULLET && gap < shot.room + BULLET && isClear(state, perception, pose, gap))
      return true;
  }
  return false;
}

/** Leads the enemy: it has to be in the bullet's lane when the bullet gets there. */
function gapToEnemy({ x, y, dir }: Pose, enemy: SeenEnemy, bulletSpeed: number): number {
  const gap = (enemy.x - x) * stepX(dir) + (enemy.y - y) * stepY(dir) - TANK;
  if (gap <= -CELL || deflects(enemy, dir) || enemy.arrivalTicks * bulletSpeed > Math.max(gap, 0))
    return Infinity;

  const lead = travel(enemy, Math.max(gap, 0) / bulletSpeed);
  const aside = isVertical(dir)
    ? enemy.x + stepX(enemy.dir) * lead - x
    : enemy.y + stepY(enemy.dir) * lead - y;
  return Math.abs(aside) < (TANK + BULLET) / 2 ? Math.max(gap, 0) : Infinity;
}

/** Whether a shot is safe, and flies `gap` without meeting a wall or a teammate. */
function isClear(state: TankState, perception: Perception, pose: Pose, gap: number): boolean {
  for (const tank of state.tanks)
    if (tank.side === "player" && gapAhead(pose, tank, BULLET) < gap) return false;
  const { x, y, dir } = pose;
  const flight = gapToWall(state, x + CELL + stepX(dir) * MUZZLE, y + CELL + stepY(dir) * MUZZLE, dir, gap);
  return flight >= gap && (isSafeShot(state, x, y, dir) || isSureHit(state, perception, pose));
}
