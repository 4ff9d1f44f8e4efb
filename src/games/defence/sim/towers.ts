import { routeOf, stepOf } from "./enemies.ts";
import { type DefenceEvent, located } from "./events.ts";
import { UNIT } from "./map.ts";
import { bestEnemyNear, fillEnemyGrid } from "./enemy-grid.ts";
import { canAimAt } from "./reach.ts";
import { travel } from "./route.ts";
import type { Weapon } from "./rules.ts";
import { spotForMine } from "./specialists/mines.ts";
import { JOBS } from "./specialists/table.ts";
import { type Spot, squaredDistance } from "./spot.ts";
import { gunOf, rangeOf, reloadOf, weaponOf } from "./guns.ts";
import { type DefenceState, type Enemy, enemyById, isJammed, type Shot, type Tower } from "./state.ts";

/** To look at this many enemies is quicker than to sort them into the grid. */
const FEW_ENEMIES = 48;

export function runTowers(state: DefenceState, events: DefenceEvent[]): void {
  if (state.towers.length === 0) return;
  const { rules } = state.setup;
  const { enemies } = state;
  const areFew = enemies.length <= FEW_ENEMIES;
  if (!areFew) fillEnemyGrid(enemies);
  for (const tower of state.towers) {
    if (isJammed(state, tower)) {
      tower.target = 0;
      continue;
    }
    const kept = tower.target === 0 ? undefined : enemyById(state, tower.target);
    let target: Enemy | undefined;
    if (enemies.length > 0) {
      const { hits } = weaponOf(rules, tower);
      const range = rangeOf(rules, tower) * UNIT;
      if (kept && canAimAt(hits, tower, range, kept)) target = kept;
      else target = areFew ? chooseAmong(enemies, tower, hits, range) : chooseInGrid(tower, hits, range);
    }
    if (tower.streak && target !== kept) tower.streak = 0;
    tower.target = target?.id ?? 0;
    if (tower.reloadTicks > 0) tower.reloadTicks--;
    if (tower.reloadTicks > 0) continue;
    if (target) fireAt(state, tower, target, events);
    else if (tower.specialist === "miner") throwMine(state, tower, events);
  }
}

/** They are in order of id, so the lowest wins a tie. */
function chooseAmong(
  enemies: readonly Enemy[],
  tower: Tower,
  hits: Weapon["hits"],
  range: number,
): Enemy | undefined {
  const { x, y } = tower;
  let best: Enemy | undefined;
  for (const enemy of enemies) {
    const east = enemy.x - x;
    const south = enemy.y - y;
    if (east * east + south * south > range * range || !canAimAt(hits, tower, range, enemy)) continue;
    if (!best || rankOf(tower, enemy) < rankOf(tower, best)) best = enemy;
  }
  return best;
}

function chooseInGrid(tower: Tower, hits: Weapon["hits"], range: number): Enemy | undefined {
  const rank = (enemy: Enemy): number =>
    canAimAt(hits, tower, range, enemy) ? rankOf(tower, enemy) : Infinity;
  return bestEnemyNear(tower, range, rank, tower.aim === "first");
}

function rankOf(tower: Tower, enemy: Enemy): number {
  switch (tower.aim) {
    case "first":
      return enemy.left;
    case "last":
      return -enemy.left;
    case "strongest":
      return -enemy.hp;
    case "nearest":
      return squaredDistance(tower, enemy);
  }
}

function fireAt(state: DefenceState, tower: Tower, target: Enemy, events: DefenceEvent[]): void {
  const { rules } = state.setup;
  const spot = { distance: target.distance, leg: target.leg, x: target.x, y: target.y };
  // A shell hits a place, not a target, so it is sent to where the target will be.
  if (gunOf(rules, tower).splash > 0)
    travel(spot, routeOf(state, target), stepOf(state, target, weaponOf(rules, tower).flightTicks));
  const shot = fire(state, tower, target, spot, events);
  if (tower.specialist !== "breaker") return;
  shot.streak = tower.streak ?? 0;
  tower.streak = Math.min(shot.streak + 1, JOBS.breaker.mostSteps);
}

function throwMine(state: DefenceState, tower: Tower, events: DefenceEvent[]): void {
  const spot = spotForMine(state, tower);
  if (spot) fire(state, tower, undefined, spot, events);
  // It looks for a place again a little later, and is soon ready for an enemy.
  else tower.reloadTicks = JOBS.miner.idleTicks;
}

function fire(
  state: DefenceState,
  tower: Tower,
  target: Enemy | undefined,
  at: Spot,
  events: DefenceEvent[],
): Shot {
  const { rules } = state.setup;
  const { kind, level, slot, specialist } = tower;
  const shot: Shot = {
    kind,
    level,
    target: target?.id ?? 0,
    atFlier: target?.flies ?? false,
    fromX: tower.x,
    fromY: tower.y,
    x: at.x,
    y: at.y,
    ticksLeft: weaponOf(rules, tower).flightTicks,
    specialist,
    streak: undefined,
  };
  tower.reloadTicks = reloadOf(rules, tower);
  state.shots.push(shot);
  const { tick, x, y } = located(state.tick, tower);
  const fired = { type: "fired", slot, kind, tick, x, y } as const;
  events.push(specialist ? { ...fired, specialist } : fired);
  return shot;
}
