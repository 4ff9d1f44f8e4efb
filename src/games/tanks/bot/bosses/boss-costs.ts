import { centreOf } from "../../sim/bosses/area.ts";
import { bodyOf, type Boss, coversSquare, openSidesOf, weakSidesOf } from "../../sim/bosses/boss.ts";
import { type Direction, opposite, stepX, stepY } from "../../sim/direction.ts";
import { CELL, Cell, GRID, isInside, stopsBullets, TANK } from "../../sim/field.ts";
import type { TankState } from "../../sim/state.ts";
import { type CostMap, isAtFront, NEVER } from "../cost-map.ts";
import { lineOf } from "../pose.ts";
import { isSafeShot } from "../safe-shot.ts";
import { ticksToStrike } from "./seen-boss.ts";

/** Against the price of other targets: an open boss comes before all but an enemy near the base. */
const COST_OPEN = 300;
const COST_SHUT = 720;
const COST_MARKED = 150;
const COST_PER_BRICK = 10;
/** Between the hulls, in cells. A shut boss is about to attack, and is given more room. */
const BEST_GAP = { open: 2, shut: 4 };
const LONGEST_GAP = 9;
const COST_PER_CELL_OFF = 5;
/** A turning shield is judged by where its gap will be by then. */
const SHIELD_LEAD_TICKS = 30;

/** Adds the places from which a boss's weak points can be shot, and bars those that it has marked. */
export function markBoss(costMap: CostMap, state: TankState, boss: Boss): void {
  const soon = { ...boss, shieldTicks: boss.shieldTicks + SHIELD_LEAD_TICKS };
  const open = openSidesOf(soon);
  const isOpen = open.length > 0;
  const cost = boss.doing === "siege" ? 0 : isOpen ? COST_OPEN : COST_SHUT;
  if (!boss.hidden && boss.doing !== "exploding") {
    for (const side of isOpen ? open : weakSidesOf(soon))
      markFiringSpots(costMap, state, boss, side, cost, BEST_GAP[isOpen ? "open" : "shut"]);
  }
  for (let index = 0; index < GRID * GRID; index++) {
    const [x, y] = [(index % GRID) * CELL, Math.floor(index / GRID) * CELL];
    const risk = coversSquare(boss, x, y, TANK)
      ? NEVER
      : ticksToStrike(boss, { x, y }) < Infinity
        ? COST_MARKED
        : 0;
    if (risk === 0) continue;
    costMap.risk[index] = (costMap.risk[index] ?? 0) + risk;
    costMap.stopCost[index] = NEVER;
  }
}

function markFiringSpots(
  { stopCost, facing, target }: CostMap,
  state: TankState,
  boss: Boss,
  side: Direction,
  baseCost: number,
  bestGap: number,
): void {
  const { cells } = state;
  const centre = centreOf(bodyOf(boss));
  const [east, south, aim] = [stepX(side), stepY(side), opposite(side)];
  for (const lane of [-1, 0, 1]) {
    const onGrid = east ? centre.y % CELL === 0 : centre.x % CELL === 0;
    if (lane !== 0 && !onGrid) continue;
    let cost = baseCost;
    for (let gap = 0; gap <= LONGEST_GAP; gap++) {
      const column = lineOf(centre.x) - 1 + east * (3 + gap) + south * lane;
      const row = lineOf(centre.y) - 1 + south * (3 + gap) + east * lane;
      if (!isInside(column, row) || isAtFront(cells, column, row, side, (cell) => cell === Cell.steel)) break;
      if (isAtFront(cells, column, row, side, stopsBullets)) cost += COST_PER_BRICK;
      const index = row * GRID + column;
      const total = cost + Math.abs(gap - bestGap) * COST_PER_CELL_OFF;
      if (total >= (stopCost[index] ?? 0) || !isSafeShot(state, column * CELL, row * CELL, aim)) continue;
      stopCost[index] = total;
      facing[index] = aim;
      target[index] = boss.id;
    }
  }
}
