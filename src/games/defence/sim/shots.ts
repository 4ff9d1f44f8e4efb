import { caughtBy, type Hit, hurt, isExposed } from "./damage.ts";
import { type DefenceEvent, located } from "./events.ts";
import { UNIT } from "./map.ts";
import { AFTER_HIT } from "./specialists/after-hit.ts";
import { layMine } from "./specialists/mines.ts";
import { JOBS } from "./specialists/table.ts";
import { VICTIMS } from "./specialists/victims.ts";
import { damageKindOf, gunOf, weaponOf } from "./guns.ts";
import { type DefenceState, type Enemy, enemyById, type Shot } from "./state.ts";

export function moveShots(state: DefenceState, events: DefenceEvent[]): void {
  let landed = false;
  for (const shot of state.shots) {
    if (--shot.ticksLeft > 0) continue;
    if (shot.target === 0) layMine(state, shot, events);
    else land(state, shot, events);
    landed = true;
  }
  if (landed) state.shots = state.shots.filter((shot) => shot.ticksLeft > 0);
}

function land(state: DefenceState, shot: Shot, events: DefenceEvent[]): void {
  const { rules } = state.setup;
  const { kind, atFlier, specialist } = shot;
  const { splash, damage, slowPercent } = gunOf(rules, shot);
  const from = { x: shot.fromX / UNIT, y: shot.fromY / UNIT };
  const { tick, x, y } = located(state.tick, shot);
  const landed = { type: "landed", kind, splash, atFlier, from, tick, x, y } as const;
  events.push(specialist ? { ...landed, specialist } : landed);

  const hit: Hit = {
    source: shot,
    damage: damage + Math.floor((damage * (shot.streak ?? 0) * JOBS.breaker.stepPercent) / 100),
    deals: damageKindOf(shot),
    pierces: weaponOf(rules, shot).pierces,
    rewardPercent: specialist === "hunter" ? JOBS.hunter.rewardPercent : 100,
  };
  const afterHit = specialist && AFTER_HIT[specialist];
  for (const enemy of victimsOf(state, shot, events)) {
    hurt(state, enemy, hit, events);
    if (slowPercent > 0 && slowPercent >= enemy.slowPercent) {
      enemy.slowPercent = slowPercent;
      enemy.slowTicks = rules.slowTicks;
    }
    if (enemy.hp > 0) afterHit?.(state, enemy, hit, events);
  }
}

function victimsOf(state: DefenceState, shot: Shot, events: DefenceEvent[]): Enemy[] {
  const { rules } = state.setup;
  const ownWay = shot.specialist && VICTIMS[shot.specialist];
  if (ownWay) return ownWay(state, shot, events);
  const { splash } = gunOf(rules, shot);
  if (splash > 0) return caughtBy(state, weaponOf(rules, shot).hits, shot, splash * UNIT);
  const target = enemyById(state, shot.target);
  return target && isExposed(target) ? [target] : [];
}
