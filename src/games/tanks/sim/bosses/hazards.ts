// What happens on marked ground once its warning is over.
import { emptyCell } from "../combat/empty-cell.ts";
import { pick } from "../../../../engine/core/random.ts";
import { addTank } from "../arrivals.ts";
import { hurt } from "../combat/hits.ts";
import { opposite } from "../direction.ts";
import type { TankEvent } from "../events.ts";
import { BASE, BASE_WALL, BULLET, CELL, Cell, hasRuin, indicesOf, TANK } from "../field.ts";
import { isFree } from "../movement/driving.ts";
import type { TankState } from "../state.ts";
import { type Area, catches, centreOf, stripFrom } from "./area.ts";
import { beamOf } from "./attacks.ts";
import { BOSS_SIZE, bodyOf, type Boss, type BossHazard, type BossHazardKind } from "./boss.ts";
import { aboutBoss } from "./boss-events.ts";
import { advance } from "./driving.ts";
import { BRICK, flatten, isClearOfTanks } from "./ground.ts";

/** In units a tick. */
export const CHARGE_SPEED = 60;
export const SWEEP_SPEED = 24;
const GUN_SPEED = 52;
const BEAM_TICKS = 28;
const POOL_TICKS = 330;
const CARGO = ["light", "light", "medium"] as const;

export function strikeTicksOf(kind: BossHazardKind, { width, height }: Area, vertical: boolean): number {
  const length = vertical ? height : width;
  if (kind === "charge") return Math.max(Math.ceil((length - CELL / 2) / CHARGE_SPEED), 1);
  if (kind === "sweep") return Math.max(Math.floor((length - TANK) / SWEEP_SPEED), 1);
  return kind === "beam" ? BEAM_TICKS : kind === "pool" ? POOL_TICKS : 1;
}

export function runBossHazards(state: TankState, boss: Boss, events: TankEvent[]): void {
  for (const hazard of boss.hazards) {
    const { kind, dir, warningTicks } = hazard;
    if (++hazard.ageTicks < warningTicks) continue;
    if (hazard.ageTicks === warningTicks)
      events.push({ type: "bossStruck", with: kind, dir, ...aboutBoss(state.tick, boss, hazard) });
    strike(state, boss, hazard, events);
  }
  boss.hazards = boss.hazards.filter((each) => each.ageTicks + 1 < each.warningTicks + each.strikeTicks);
}

function strike(state: TankState, boss: Boss, hazard: BossHazard, events: TankEvent[]): void {
  const { dir } = hazard;
  switch (hazard.kind) {
    case "shell":
    case "pool":
    case "quake":
    case "beam":
      burn(state, hazard, hazard, events);
      break;
    case "sweep":
      advance(state, boss, dir, SWEEP_SPEED, events);
      burn(state, beamOf(state, boss, boss.dir), hazard, events);
      break;
    case "charge":
      // Held up by a tank that it cannot hurt, it has lost its force.
      if (advance(state, boss, dir, CHARGE_SPEED, events) === 0) hazard.ageTicks += hazard.strikeTicks;
      hurtPlayers(state, stripFrom(bodyOf(boss), dir, BOSS_SIZE, CELL / 2), hazard, events);
      break;
    case "ambush":
      burn(state, hazard, hazard, events);
      if (boss.hidden && isClearOfTanks(state, hazard)) surface(state, boss, hazard, events);
      break;
    case "gun":
      fireGun(state, boss, hazard);
      break;
    case "drop":
      dropTank(state, boss, hazard, events);
      break;
    case "siege":
      landSiege(state, boss, events);
  }
}

function burn(state: TankState, area: Area, hazard: BossHazard, events: TankEvent[]): void {
  flatten(state, area, hazard.dir, events, BRICK);
  hurtPlayers(state, area, hazard, events);
}

/** Only on ground that was marked. */
function hurtPlayers(state: TankState, area: Area, marked: Area, events: TankEvent[]): void {
  for (const tank of state.tanks) {
    const isExposed = tank.side === "player" && tank.arrivalTicks === 0 && tank.shieldTicks === 0;
    if (isExposed && catches(area, tank) && catches(marked, tank)) hurt(state, tank, -1, events);
  }
}

export function surface(state: TankState, boss: Boss, { x, y }: Area, events: TankEvent[]): void {
  Object.assign(boss, { x, y, hidden: false });
  flatten(state, bodyOf(boss), boss.dir, events);
}

function fireGun(state: TankState, boss: Boss, lane: BossHazard): void {
  const { dir } = lane;
  // It starts inside the hull, so that even a point-blank target lies ahead of it.
  const { x, y } = centreOf(stripFrom(lane, opposite(dir), 0, BULLET));
  const { id: owner } = boss;
  state.bullets.push({
    id: state.nextId++,
    owner,
    side: "enemy",
    seat: -1,
    breaksSteel: false,
    x,
    y,
    dir,
    speed: GUN_SPEED,
  });
}

function dropTank(state: TankState, boss: Boss, spot: BossHazard, events: TankEvent[]): void {
  flatten(state, spot, spot.dir, events);
  if (!isFree(state, spot.x, spot.y)) return;
  boss.cargo--;
  state.enemiesLeft++;
  const place = { column: spot.x / CELL, row: spot.y / CELL };
  addTank(state, pick(state.random, CARGO), place, events).dir = spot.dir;
}

/** The first to land takes only the wall, and so does any that finds the wall whole or of steel. */
function landSiege(state: TankState, boss: Boss, events: TankEvent[]): void {
  const { cells, tick } = state;
  if (hasRuin(cells)) return;
  const at = { tick, x: BASE.column + 1, y: BASE.row + 1 };
  const wall = BASE_WALL.filter((index) => cells[index] === Cell.brick || cells[index] === Cell.steel);
  if (boss.hasBreached && wall.length === 0) {
    for (const index of indicesOf(BASE)) cells[index] = Cell.ruin;
    events.push({ type: "baseRuined", ...at });
    return;
  }
  boss.hasBreached = true;
  for (const index of wall) if (cells[index] === Cell.brick) emptyCell(state, index, "down", events);
  events.push({ type: "baseWallHit", ...at });
}
