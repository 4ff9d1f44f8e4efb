import { isVertical, stepX, stepY } from "./direction.ts";
import { aboutTank, type Obstacle, type TankEvent } from "./events.ts";
import { BASE, BULLET, CELL, Cell, cellAt, cellOf, GRID, indicesOf, isBaseWall, isInside } from "./field.ts";
import { type Bullet, HITS, type Tank, type TankState } from "./state.ts";

export function endBullet(state: TankState, bullet: Bullet, on: Obstacle, events: TankEvent[]): void {
  state.bullets = state.bullets.filter((other) => other !== bullet);
  const { side, dir } = bullet;
  events.push({
    type: "bulletEnded",
    tick: state.tick,
    on,
    side,
    dir,
    x: bullet.x / CELL,
    y: bullet.y / CELL,
  });
}

/** Strikes every cell that the bullet's front touches. */
export function hitTerrain(state: TankState, bullet: Bullet, events: TankEvent[]): void {
  const { cells, tick } = state;
  const { dir } = bullet;
  const touched = cellsAtFront(bullet).filter(([column, row]) => isInside(column, row));
  const struck = touched.map(([column, row]) => cellAt(cells, column, row));
  const on = TERRAIN_OBSTACLES.find((name) => struck.includes(Cell[name])) ?? "edge";
  endBullet(state, bullet, on, events);

  let wallHit = false;
  for (const [column, row] of touched) {
    const cell = cellAt(cells, column, row);
    wallHit ||= (cell === Cell.brick || cell === Cell.steel) && isBaseWall(column, row);
    if (cell !== Cell.brick) continue;
    cells[row * GRID + column] = Cell.empty;
    events.push({ type: "brickBroken", tick, dir, x: column + 0.5, y: row + 0.5 });
  }

  if (on === "base") {
    for (const index of indicesOf(BASE)) cells[index] = Cell.ruin;
    events.push({ type: "baseRuined", tick, x: BASE.column + 1, y: BASE.row + 1 });
  } else if (wallHit && !isBaseRuined(state)) {
    events.push({ type: "baseWallHit", tick, x: bullet.x / CELL, y: bullet.y / CELL });
  }
}

/** A bullet that touches two kinds of terrain is reported as ending on the first of these. */
const TERRAIN_OBSTACLES = ["base", "brick", "steel", "ruin"] as const;

function cellsAtFront({ x, y, dir }: Bullet): [column: number, row: number][] {
  const vertical = isVertical(dir);
  const sign = stepX(dir) + stepY(dir);
  const line = cellOf((vertical ? y : x) + (sign > 0 ? BULLET / 2 : -BULLET / 2 - 1));
  const across = vertical ? x : y;
  const lanes = new Set([cellOf(across - BULLET / 2), cellOf(across + BULLET / 2 - 1)]);
  return [...lanes].map((lane) => (vertical ? [lane, line] : [line, lane]));
}

export function isBaseRuined(state: TankState): boolean {
  return cellAt(state.cells, BASE.column, BASE.row) === Cell.ruin;
}

export function hitTank(state: TankState, bullet: Bullet, tank: Tank, events: TankEvent[]): void {
  const on = tank.side === bullet.side ? "friend" : tank.shieldTicks > 0 ? "shield" : "tank";
  endBullet(state, bullet, on, events);
  if (on !== "tank") return;

  tank.hp--;
  if (tank.hp > 0) events.push({ type: "tankDamaged", hp: tank.hp, ...aboutTank(state.tick, tank) });
  else destroy(state, tank, bullet.owner, events);
}

function destroy(state: TankState, tank: Tank, shooter: number, events: TankEvent[]): void {
  const { rules } = state;
  state.tanks = state.tanks.filter((other) => other !== tank);
  state.bullets = state.bullets.filter((bullet) => bullet.owner !== tank.id);

  const points = tank.side === "enemy" ? HITS[tank.kind] * rules.pointsPerHit : 0;
  if (tank.side === "enemy") state.enemiesLeft--;
  for (const player of state.players) {
    if (player.tankId === shooter && tank.kind !== "player") {
      player.score += points;
      player.kills[tank.kind]++;
    }
    if (player.tankId === tank.id) {
      player.lives--;
      player.returnTicks = rules.returnTicks;
    }
  }
  events.push({ type: "tankDestroyed", points, ...aboutTank(state.tick, tank) });
}
