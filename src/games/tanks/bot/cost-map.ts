import { type Direction, DIRECTIONS, opposite, stepX, stepY } from "../sim/direction.ts";
import { BASE, CELL, Cell, cellAt, GRID, isInside, stopsBullets } from "../sim/field.ts";
import type { PowerUp, Tank, TankState } from "../sim/state.ts";
import { columnOf, lineOf, rowOf } from "./pose.ts";
import { isSafeShot } from "./safe-shot.ts";
import { type SeenEnemy, travel, type Perception } from "./perception.ts";
import { type Tactics, tacticsFor } from "./tactics.ts";
import { enemiesOfPartners } from "./sharing.ts";
import { isInTheWay, partnersOf } from "./teamwork.ts";
import { deflects, URGENCY } from "./threat-kinds.ts";

/** What each place costs, by the index of its top-left cell. Costs are in ticks of driving. */
export interface CostMap {
  /** The cost of passing through, beyond the drive itself. */
  readonly risk: Int32Array;
  /** The cost of stopping here to shoot, or `NEVER`. */
  readonly stopCost: Int32Array;
  /** The way to face after stopping here. */
  readonly facing: Direction[];
  /** The id of the enemy to shoot from here, or 0. */
  readonly target: Int32Array;
}

export const NEVER = 1 << 20;

// Which enemy to go for. A row costs more than driving across it, so guarding the base beats an easy kill.
const COST_PER_ROW_ABOVE_BASE = 16;
/** Each of the rows nearest the base counts extra. */
const ALARM_ROWS = 14;
const COST_PER_ALARM_ROW = 20;
const COST_OF_PARTNERS_ENEMY = 200;

// Where to shoot it from. Ranges are in cells, from corner to corner.
const LEAD_TICKS = 24;
const POINT_BLANK = 3;
const BEST_RANGE = 5;
const LONGEST_RANGE = 12;
const COST_PER_BRICK = 10;

// Where not to drive.
const LINE_OF_FIRE_RANGE = 7;
const COST_BESIDE_LINE_OF_FIRE = 60;
const COST_TOUCHING = 60;
const COST_IN_THE_WAY = 10;

const LAST_FEW = 1;
/** More than any stop that has a purpose. */
const COST_IDLING = 5000;

export function createCostMap(): CostMap {
  return {
    risk: new Int32Array(GRID * GRID),
    stopCost: new Int32Array(GRID * GRID),
    facing: new Array<Direction>(GRID * GRID).fill("up"),
    target: new Int32Array(GRID * GRID),
  };
}

/** Marks the places from which each enemy can be shot, and those that are best avoided. */
export function fillCostMap(
  costMap: CostMap,
  state: TankState,
  perception: Perception,
  self: Tank,
  targetId: number,
): void {
  const tactics = tacticsFor(state.rules);
  costMap.target.fill(0);
  costMap.risk.fill(0);
  costMap.stopCost.fill(NEVER);
  const partners = partnersOf(state, self);
  for (const partner of partners) markTank(costMap, partner.x, partner.y, NEVER);
  const leftToOthers = enemiesOfPartners(state, perception.enemies, self, partners);
  for (const enemy of perception.enemies) {
    const discount = enemy.id === targetId ? tactics.sameTargetDiscount : 0;
    const surcharge = leftToOthers.includes(enemy.id) ? COST_OF_PARTNERS_ENEMY : 0;
    markFiringSpots(costMap, state, enemy, self, discount - surcharge);
    markTank(costMap, enemy.x, enemy.y, COST_TOUCHING);
    if (self.shieldTicks === 0 && state.freezeTicks === 0) markLineOfFire(costMap, state.cells, enemy);
  }
  if (state.powerUp) markPowerUp(costMap, state.powerUp, tactics);
  if (tactics.costGuarding !== null) markGuardSpots(costMap, state, tactics.costGuarding);
  if (partners.length > 0) giveWay(costMap, state, partners, self);
}

/** With few enemies left it is time to go and find them. */
function markGuardSpots({ stopCost, facing }: CostMap, { enemiesLeft }: TankState, cost: number): void {
  if (enemiesLeft <= LAST_FEW) return;
  for (let column = BASE.column - 1; column <= BASE.column + 1; column++) {
    const index = (BASE.row - 3) * GRID + column;
    if (cost >= (stopCost[index] ?? 0)) continue;
    stopCost[index] = cost;
    facing[index] = "up";
  }
}

/** Any place next to it will do, since it may lie on a wall. */
function markPowerUp({ stopCost }: CostMap, { x, y }: PowerUp, tactics: Tactics): void {
  for (let row = lineOf(y) - 2; row <= lineOf(y); row++) {
    for (let column = lineOf(x) - 2; column <= lineOf(x); column++) {
      const index = row * GRID + column;
      if (isInside(column, row))
        stopCost[index] = Math.min(
          stopCost[index] ?? 0,
          tactics.costPowerUp + costFromHome(tactics, row) / 2,
        );
    }
  }
}

/** The road ahead of a partner may be crossed, but is no place to stay. */
function giveWay(costMap: CostMap, state: TankState, partners: readonly Tank[], self: Tank): void {
  const isOnRoad = (column: number, row: number): boolean =>
    partners.some((partner) => isInTheWay(state, partner, column * CELL, row * CELL));
  const mustLeave = isOnRoad(columnOf(self), rowOf(self));
  for (let row = 0; row < GRID; row++) {
    for (let column = 0; column < GRID; column++) {
      const index = row * GRID + column;
      if (isOnRoad(column, row)) {
        costMap.stopCost[index] = NEVER;
        addRisk(costMap, column, row, COST_IN_THE_WAY);
      } else if (mustLeave && costMap.stopCost[index] === NEVER) costMap.stopCost[index] = COST_IDLING;
    }
  }
}

/** Whether either cell at the front of a tank in this place passes a test. */
export function isAtFront(
  cells: readonly Cell[],
  column: number,
  row: number,
  dir: Direction,
  test: (cell: Cell) => boolean,
): boolean {
  return (
    test(cellAt(cells, column + (dir === "right" ? 1 : 0), row + (dir === "down" ? 1 : 0))) ||
    test(cellAt(cells, column + (dir === "left" ? 0 : 1), row + (dir === "up" ? 0 : 1)))
  );
}

function isSteel(cell: Cell): boolean {
  return cell === Cell.steel;
}

/** The price of going for this enemy: least for the one that will soonest threaten the base. */
function costOfChoosing(enemy: SeenEnemy, { warningTicks }: Tactics): number {
  const rowsAbove = BASE.row - lineOf(enemy.y + stepY(enemy.dir) * travel(enemy, warningTicks));
  return rowsAbove * COST_PER_ROW_ABOVE_BASE + Math.min(rowsAbove, ALARM_ROWS) * COST_PER_ALARM_ROW;
}

function costFromHome({ homeRow, costPerRowFromHome }: Tactics, row: number): number {
  return Math.max(homeRow - row, 0) * costPerRowFromHome;
}

function markFiringSpots(
  { risk, stopCost, facing, target }: CostMap,
  state: TankState,
  enemy: SeenEnemy,
  self: Tank,
  discount: number,
): void {
  const { cells, rules } = state;
  const tactics = tacticsFor(rules);
  const brickCost = COST_PER_BRICK * (rules.quarterBricks ? 3 : 1);
  const cellsAway = (Math.abs(enemy.x - self.x) + Math.abs(enemy.y - self.y)) / CELL;
  const lead = travel(enemy, LEAD_TICKS + cellsAway * tactics.leadTicksPerCell);
  const enemyColumn = lineOf(enemy.x + stepX(enemy.dir) * lead);
  const enemyRow = lineOf(enemy.y + stepY(enemy.dir) * lead);

  for (const side of DIRECTIONS) {
    const aim = opposite(side);
    if (deflects(enemy, aim)) continue;
    let cost = costOfChoosing(enemy, tactics) - discount - (URGENCY[enemy.kind] ?? 0);
    if (side === enemy.dir) cost += tactics.costHeadOn;
    for (let range = 1; range <= LONGEST_RANGE; range++) {
      const column = enemyColumn + stepX(side) * range;
      const row = enemyRow + stepY(side) * range;
      const index = row * GRID + column;
      const isTeammate = (risk[index] ?? 0) >= NEVER;
      if (isTeammate || isAtFront(cells, column, row, side, isSteel)) break;
      if (isAtFront(cells, column, row, side, stopsBullets)) cost += brickCost;

      const total =
        cost + Math.abs(range - BEST_RANGE) * tactics.costPerCellOffRange + costFromHome(tactics, row);
      if (range === 1 || total >= (stopCost[index] ?? 0)) continue;
      if ((rules.enemiesHunt && range <= POINT_BLANK) || isSafeShot(state, column * CELL, row * CELL, aim)) {
        stopCost[index] = total;
        facing[index] = aim;
        target[index] = enemy.id;
      }
    }
  }
}

/** Marks every place that overlaps a tank. */
function markTank(costMap: CostMap, x: number, y: number, cost: number): void {
  for (let row = Math.floor(y / CELL) - 1; row <= Math.ceil(y / CELL) + 1; row++) {
    for (let column = Math.floor(x / CELL) - 1; column <= Math.ceil(x / CELL) + 1; column++) {
      addRisk(costMap, column, row, cost);
    }
  }
}

/** A cell to either side of an enemy's line is the worst place: its bullets hit, and cannot be parried. */
function markLineOfFire(costMap: CostMap, cells: readonly Cell[], enemy: SeenEnemy): void {
  const { x, y, dir } = enemy;
  for (let range = 1; range <= LINE_OF_FIRE_RANGE; range++) {
    const column = lineOf(x) + stepX(dir) * range;
    const row = lineOf(y) + stepY(dir) * range;
    if (isAtFront(cells, column, row, dir, stopsBullets)) return;
    // Straight ahead of a shield there is nothing to win.
    if (deflects(enemy, opposite(dir))) addRisk(costMap, column, row, COST_BESIDE_LINE_OF_FIRE);
    addRisk(costMap, column + stepY(dir), row + stepX(dir), COST_BESIDE_LINE_OF_FIRE);
    addRisk(costMap, column - stepY(dir), row - stepX(dir), COST_BESIDE_LINE_OF_FIRE);
  }
}

function addRisk({ risk }: CostMap, column: number, row: number, cost: number): void {
  const index = row * GRID + column;
  if (isInside(column, row)) risk[index] = (risk[index] ?? 0) + cost;
}
