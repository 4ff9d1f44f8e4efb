import { isVertical, stepX, stepY } from "../sim/direction.ts";
import { CELL, Cell, TANK } from "../sim/field.ts";
import { MUZZLE } from "../sim/combat/firing.ts";
import type { Tank, TankState } from "../sim/state.ts";
import { gapToTerrain } from "../sim/movement/sweep.ts";
import { gapToWall } from "../sim/combat/walls.ts";
import { createCostMap, fillCostMap } from "./cost-map.ts";
import { laterMoves } from "./later-moves.ts";
import { columnOf, type Leg, placeOf, type Pose, rowOf } from "./pose.ts";
import { firstLeg } from "./route.ts";
import type { Perception } from "./perception.ts";

const PLAN_TICKS = 10;
/** A longer slide on a turn looks like a jump. */
const SMOOTH_SLIDE = CELL / 6;
/** How far ahead brick is shot away: on the road, and between a firing spot and its target. */
const DIGGING_REACH = { drive: CELL / 2, stand: 4 * CELL };

/** Returns a function that gives the next leg, or nothing with no enemy to go for. */
export function createPlanner(): (state: TankState, perception: Perception, self: Tank) => Leg | undefined {
  const costMap = createCostMap();
  let leg: ReturnType<typeof firstLeg>;
  let plannedPlace = -1;
  let plannedTick = 0;

  return (state, perception, self) => {
    if (placeOf(self) !== plannedPlace || state.tick - plannedTick >= PLAN_TICKS) {
      fillCostMap(costMap, state, perception, self, leg?.targetId ?? 0);
      if (perception.boss) laterMoves.get().markBoss(costMap, state, perception.boss);
      if (perception.threats) laterMoves.get().markThreats(costMap, perception.threats);
      leg = firstLeg(state, costMap, self);
      plannedPlace = placeOf(self);
      plannedTick = state.tick;
    }
    return lastStretch(state, self, leg) ?? leg;
  };
}

/** A route ends at the nearest grid line, which can be a pixel short of a power-up. */
function lastStretch({ powerUp }: TankState, self: Tank, leg: Leg | undefined): Leg | undefined {
  if (!powerUp || leg?.action !== "stand") return undefined;
  const [across, down] = [powerUp.x - CELL - self.x, powerUp.y - CELL - self.y];
  if (Math.max(Math.abs(across), Math.abs(down)) > 1.5 * CELL) return undefined;
  if (Math.abs(across) > Math.abs(down)) return { action: "drive", dir: across > 0 ? "right" : "left" };
  return { action: "drive", dir: down > 0 ? "down" : "up" };
}

/** Drives up to the grid line before taking a leg that turns off it. */
export function follow(self: Tank, leg: Leg | undefined): Leg {
  const { x, y, dir, moving } = self;
  if (!leg) return { action: "stand", dir };
  const shortOfLine = (columnOf(self) * CELL - x) * stepX(dir) + (rowOf(self) * CELL - y) * stepY(dir);
  const turnsOff = isVertical(leg.dir) !== isVertical(dir);
  return moving && turnsOff && shortOfLine > SMOOTH_SLIDE ? { action: "drive", dir } : leg;
}

/** Whether the tank faces brick that is in the way of its leg. */
export function isDigging(state: TankState, { x, y, dir }: Pose, leg: Leg | undefined): boolean {
  if (leg?.dir !== dir) return false;
  const reach = DIGGING_REACH[leg.action];
  if (gapToTerrain(state.cells, isBrick, x, y, TANK, dir, reach) === Infinity) return false;
  // What is left of a cell may lie to one side of the shot.
  const [fromX, fromY] = [x + CELL + stepX(dir) * MUZZLE, y + CELL + stepY(dir) * MUZZLE];
  return gapToWall(state, fromX, fromY, dir, reach + CELL) < Infinity;
}

function isBrick(cell: Cell): boolean {
  return cell === Cell.brick;
}
