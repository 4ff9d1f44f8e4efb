import { aboutEnemy, type DefenceEvent } from "./events.ts";
import { reveal } from "./features/sight.ts";
import { canReach } from "./reach.ts";
import type { DamageKind, Weapon } from "./rules.ts";
import { adapt, changePhase, release } from "./special-enemies/changes.ts";
import { ABILITIES } from "./special-enemies/table.ts";
import { JOBS } from "./specialists/table.ts";
import type { Spot } from "./spot.ts";
import { type DefenceState, type Enemy, sourceKeyOf, traitsNow } from "./state.ts";
import type { Source, Status } from "./status.ts";

/** Damage on its way to an enemy, before armour and all else. */
export interface Hit {
  readonly source: Source;
  readonly damage: number;
  readonly deals: DamageKind;
  readonly pierces: boolean;
  /** What a kill pays, as a percentage of the usual. */
  readonly rewardPercent?: number;
}

/** Another shot may have killed it in this tick, and then it has paid. */
export function isExposed({ hp, status }: Enemy): boolean {
  return hp > 0 && !status?.inTunnel;
}

/** Those that a splash hurts. It gives away any that hide. */
export function caughtBy(state: DefenceState, hits: Weapon["hits"], at: Spot, reach: number): Enemy[] {
  const caught = state.enemies.filter((enemy) => canReach(hits, at, reach, enemy) && isExposed(enemy));
  for (const { status } of caught) if (status) reveal(state, status);
  return caught;
}

export function hurt(state: DefenceState, enemy: Enemy, hit: Hit, events: DefenceEvent[]): void {
  const { status } = enemy;
  const armour = Math.max(0, traitsNow(state, enemy).armour - (status?.armourLost ?? 0));
  let damage = hit.pierces ? hit.damage : Math.max(1, hit.damage - armour);
  if (status) {
    damage = changedBy(status, state, enemy, hit.deals, damage);
    if (hit.deals === "blast" && status.frozenUntil > state.tick) {
      damage = percentOf(damage, JOBS.glacier.shatterPercent);
      status.frozenUntil = 0;
      events.push({ type: "shattered", ...aboutEnemy(state.tick, enemy) });
    }
    if (damage < enemy.hp) adapt(state, enemy, hit.deals, damage, events);
  }
  takeHealth(state, enemy, hit, damage, events);
}

/** Nothing lessens this. */
export function takeHealth(
  state: DefenceState,
  enemy: Enemy,
  { source, rewardPercent = 100 }: Hit,
  damage: number,
  events: DefenceEvent[],
): void {
  if (state.dealt) {
    const key = sourceKeyOf(state.setup.map, source);
    state.dealt[key] = (state.dealt[key] ?? 0) + Math.min(damage, enemy.hp);
  }
  enemy.hp -= damage;
  if (enemy.status) changePhase(state, enemy, events);
  if (enemy.hp > 0) return;

  const { reward, splitsInto } = traitsNow(state, enemy);
  const paid = Math.floor(((state.setup.map.bounty ?? reward) * rewardPercent) / 100);
  state.money += paid;
  state.kills++;
  events.push({ type: "killed", reward: paid, ...aboutEnemy(state.tick, enemy) });
  if (!splitsInto) return;
  release(state, enemy, splitsInto);
  events.push({ type: "split", ...aboutEnemy(state.tick, enemy) });
}

function changedBy(
  status: Status,
  state: DefenceState,
  enemy: Enemy,
  deals: DamageKind,
  damage: number,
): number {
  let changed = percentOf(damage, 100 - (traitsNow(state, enemy).resists?.[deals] ?? 0));
  if (status.adaptation?.resists === deals)
    changed = percentOf(changed, 100 - ABILITIES.adapting.resistPercent);
  if (status.shielded && deals !== "shock") changed = percentOf(changed, 100 - ABILITIES.shield.percent);
  return status.markedUntil > state.tick ? percentOf(changed, 100 + JOBS.spotter.markPercent) : changed;
}

/** Rounded up, so that a point always gets through. */
function percentOf(damage: number, percent: number): number {
  return Math.ceil((damage * percent) / 100);
}
