import { isVertical, stepX, stepY } from "../sim/direction.ts";
import { CELL, Cell, TANK } from "../sim/field.ts";
import type { Tank, TankState } from "../sim/state.ts";
import { gapToTerrain } from "../sim/sweep.ts";
import { createChart, drawChart } from "./chart.ts";
import { columnOf, type Leg, placeOf, type Pose, rowOf } from "./pose.ts";
import { firstLeg } from "./route.ts";
import type { View } from "./sight.ts";

const PLAN_TICKS = 10;
/** A longer slide on a turn looks like a jump. */
const SMOOTH_SLIDE = CELL / 6;
/** How far ahead brick is shot away: on the road, and between a post and its enemy. */
const DIGGING_REACH = { drive: CELL / 2, stand: 4 * CELL };

/** Returns a function that gives the next leg, or nothing with no enemy to go for. */
export function createPlanner(): (state: TankState, view: View, self: Tank) => Leg | undefined {
  const chart = createChart();
  let leg: Leg | undefined;
  let plannedPlace = -1;
  let plannedTick = 0;

  return (state, view, self) => {
    if (placeOf(self) !== plannedPlace || state.tick - plannedTick >= PLAN_TICKS) {
      drawChart(chart, state, view, self);
      leg = firstLeg(state.cells, chart, self);
      plannedPlace = placeOf(self);
      plannedTick = state.tick;
    }
    return leg;
  };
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
export function isDigging(cells: readonly Cell[], { x, y, dir }: Pose, leg: Leg | undefined): boolean {
  return (
    leg?.dir === dir && gapToTerrain(cells, isBrick, x, y, TANK, dir, DIGGING_REACH[leg.action]) < Infinity
  );
}

function isBrick(cell: Cell): boolean {
  return cell === Cell.brick;
}
