// Keeps the bot out of the other players' way, and its shots off them.
import { isVertical, stepX, stepY } from "../sim/direction.ts";
import { BULLET, CELL, stopsTanks, TANK } from "../sim/field.ts";
import { MUZZLE } from "../sim/combat/firing.ts";
import type { Tank, TankState } from "../sim/state.ts";
import { gapToTerrain } from "../sim/movement/sweep.ts";
import { gapToWall } from "../sim/combat/walls.ts";
import type { Pose } from "./pose.ts";

/** How much road is kept clear ahead of the partner. */
const RIGHT_OF_WAY = 3 * CELL;
/** A turn can slide a partner, or the bot's own gun, this far towards the other. */
const SLACK = CELL / 2;

export function partnersOf({ tanks }: TankState, self: Tank): Tank[] {
  return tanks.filter((tank) => tank.side === "player" && tank !== self);
}

/** Whether a tank with its corner here stands on the road just ahead of the partner. */
export function isInTheWay({ cells }: TankState, partner: Tank, x: number, y: number): boolean {
  const { dir } = partner;
  const gap = (x - partner.x) * stepX(dir) + (y - partner.y) * stepY(dir) - TANK;
  if (gap < -CELL || gap >= RIGHT_OF_WAY) return false;
  if (Math.abs(isVertical(dir) ? x - partner.x : y - partner.y) >= TANK) return false;
  return gapToTerrain(cells, stopsTanks, partner.x, partner.y, TANK, dir, RIGHT_OF_WAY) > gap;
}

/**
 * Whether a shot could stun the partner, if they stop or drive on. An enemy in between is no cover,
 * since the shot may miss it.
 */
export function mightStun(
  state: TankState,
  partner: Tank,
  { x, y, dir }: Pose,
  bulletSpeed: number,
): boolean {
  const ahead = (partner.x - x) * stepX(dir) + (partner.y - y) * stepY(dir);
  if (state.rules.stunTicks === 0 || ahead <= 0) return false;
  const gap = Math.max(ahead - TANK, 0);
  const [fromX, fromY] = [x + CELL + stepX(dir) * MUZZLE, y + CELL + stepY(dir) * MUZZLE];
  if (gapToWall(state, fromX, fromY, dir, gap) < gap) return false;

  const aside = isVertical(dir) ? partner.x - x : partner.y - y;
  const crossing = isVertical(dir) ? stepX(partner.dir) : stepY(partner.dir);
  const drive = partner.moving ? (state.rules.playerSpeed * (gap + TANK)) / bulletSpeed : 0;
  const later = aside + crossing * drive;
  const reach = (TANK + BULLET) / 2 + SLACK;
  return Math.min(aside, later) < reach && Math.max(aside, later) > -reach;
}
