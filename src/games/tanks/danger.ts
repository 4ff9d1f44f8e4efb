import type { Danger } from "../../engine/audio/soundtrack.ts";
import { laterSounds } from "./later-sounds.ts";
import { BASE, CELL, type Point } from "./sim/field.ts";
import type { TankState } from "./sim/state.ts";

const BASE_CORNER: Point = { x: BASE.column * CELL, y: BASE.row * CELL };

const AT_THE_BASE = 6 * CELL;
const NEAR_THE_BASE = 11 * CELL;
const NEAR_A_PLAYER = 5 * CELL;
const LAST_ENEMIES = 3;

/**
 * A boss is the worst, as is an enemy or a charge at the base. Short of that, it takes two of: an enemy near, a last life,
 * the last enemies.
 */
export function dangerOf(state: TankState): Danger {
  if (state.versus) return laterSounds.get().dangerOfRound(state, state.versus);
  if (state.boss || state.hazards?.some(({ kind }) => kind === "charge")) return 2;
  let near = false;
  for (const enemy of state.tanks) {
    if (enemy.side !== "enemy" || enemy.arrivalTicks > 0 || state.freezeTicks > 0) continue;
    if (isWithin(AT_THE_BASE, enemy, BASE_CORNER)) return 2;
    near ||= isWithin(NEAR_THE_BASE, enemy, BASE_CORNER);
    for (const tank of state.tanks) near ||= tank.side === "player" && isWithin(NEAR_A_PLAYER, enemy, tank);
  }
  const lastLife = state.players.every(({ lives }) => lives <= 1);
  const threats = Number(near) + Number(lastLife) + Number(state.enemiesLeft <= LAST_ENEMIES);
  return threats >= 2 ? 2 : threats === 1 ? 1 : 0;
}

function isWithin(distance: number, one: Point, other: Point): boolean {
  return (one.x - other.x) ** 2 + (one.y - other.y) ** 2 < distance ** 2;
}
