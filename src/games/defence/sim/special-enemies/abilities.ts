// What special enemies do as they go.
import { aboutEnemy, type DefenceEvent, inMapUnits, located } from "../events.ts";
import { UNIT } from "../map.ts";
import { stretchOf } from "../route.ts";
import { isWithin, squaredDistance } from "../spot.ts";
import { type DefenceState, type Enemy, isJammed, type Tower, traitsNow } from "../state.ts";
import { statusOf } from "../status.ts";
import { release } from "./changes.ts";
import { ABILITIES } from "./table.ts";

const EVERY_TICKS = 6;

export function useAbilities(state: DefenceState, events: DefenceEvent[]): void {
  const { tick } = state;
  // Not in the tick of `updateSight`, which goes through the crowd too.
  if (tick % EVERY_TICKS !== EVERY_TICKS / 2) return;
  const shielded = new Set<number>();
  for (const enemy of state.enemies) {
    const { status } = enemy;
    if (!status) continue;
    status.shielded = false;
    if (status.frozenUntil > tick) continue;
    const { shields, jams, launches } = traitsNow(state, enemy);
    if (shields) for (const offset of [-1, 0, 1]) shielded.add(shieldStretchOf(state, enemy, offset));
    if (status.nextAbility > tick || status.inTunnel) continue;
    if (jams && jamNearest(state, enemy, events)) status.nextAbility = tick + ABILITIES.jam.everyTicks;
    if (!launches) continue;
    release(state, enemy, launches);
    status.nextAbility = tick + ABILITIES.launch.everyTicks;
    events.push({ type: "launched", ...aboutEnemy(tick, enemy) });
  }
  if (shielded.size === 0) return;
  for (const enemy of state.enemies) {
    if (shielded.has(shieldStretchOf(state, enemy, 0)) && !traitsNow(state, enemy).shields)
      statusOf(enemy).shielded = true;
  }
}

function shieldStretchOf({ routes }: DefenceState, enemy: Enemy, offset: number): number {
  return stretchOf(routes, enemy, ABILITIES.shield.stretch, offset);
}

function jamNearest(state: DefenceState, enemy: Enemy, events: DefenceEvent[]): boolean {
  let nearest: Tower | undefined;
  for (const tower of state.towers) {
    if (tower.cooled || isJammed(state, tower) || !isWithin(enemy, ABILITIES.jam.reach * UNIT, tower))
      continue;
    if (!nearest || squaredDistance(enemy, tower) < squaredDistance(enemy, nearest)) nearest = tower;
  }
  if (!nearest) return false;
  const { slot, kind } = nearest;
  nearest.jammedUntil = state.tick + ABILITIES.jam.ticks;
  events.push({ type: "jammed", slot, kind, from: inMapUnits(enemy), ...located(state.tick, nearest) });
  return true;
}
