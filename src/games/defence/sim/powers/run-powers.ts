import { caughtBy, type Hit, hurt } from "../damage.ts";
import { type DefenceEvent, inMapUnits, located } from "../events.ts";
import { reveal } from "../features/sight.ts";
import { stopsReachedBy } from "../features/stops.ts";
import { UNIT } from "../map.ts";
import { canAimAt } from "../reach.ts";
import type { DamageKind } from "../rules.ts";
import { isHeavy } from "../special-enemies/table.ts";
import type { ActivePower, DefenceSetup, DefenceState, Enemy } from "../state.ts";
import { type PowerName, POWERS } from "./table.ts";
import { BARRICADE_GAP } from "./use-power.ts";

type Run = (state: DefenceState, power: ActivePower, events: DefenceEvent[]) => void;

const RUN: Record<PowerName, Run> = {
  airstrike(state, power, events) {
    const hit = hitOf(state, power, "airstrike", "blast");
    for (const enemy of caughtBy(state, "both", power, POWERS.airstrike.reach * UNIT))
      hurt(state, enemy, hit, events);
  },

  barricade(state, power) {
    const stops = power.stops ?? [];
    for (const enemy of state.enemies) {
      if (enemy.flies) continue;
      for (const stop of stopsReachedBy(stops, enemy, BARRICADE_GAP * UNIT)) {
        if (enemy.status) reveal(state, enemy.status);
        const isPast = enemy.distance > stop.distance;
        const crushes = isHeavy(state.setup.rules, enemy.kind);
        if (isPast === crushes)
          power.until = Math.min(power.until, state.tick + (crushes ? 0 : POWERS.barricade.holdTicks));
      }
    }
  },

  tank(state, power, events) {
    if (power.nextShot > state.tick) return;
    let target: Enemy | undefined;
    for (const enemy of state.enemies) {
      const isBetter = enemy.hp > 0 && (!target || enemy.left < target.left);
      if (isBetter && canAimAt("both", power, POWERS.tank.reach * UNIT, enemy)) target = enemy;
    }
    power.target = target?.id ?? 0;
    if (!target) return;
    power.nextShot = state.tick + POWERS.tank.reloadTicks;
    const from = inMapUnits(power);
    events.push({ type: "tankFired", from, atFlier: target.flies, ...located(state.tick, target) });
    hurt(state, target, hitOf(state, power, "tank", "bullet"), events);
  },
};

export function runPowers(state: DefenceState, events: DefenceEvent[]): void {
  const { powers, tick } = state;
  if (!powers?.active.length) return;
  for (const power of powers.active) {
    if (tick < power.fromTick) continue;
    const about = { power: power.name, ...located(tick, power) };
    if (tick === power.fromTick) events.push({ type: "powerArrived", ...about });
    RUN[power.name](state, power, events);
    if (tick >= power.until) events.push({ type: "powerEnded", ...about });
  }
  powers.active = powers.active.filter(({ until }) => tick < until);
}

/** It keeps pace with the map's growth, but not with that of endless play. */
export function powerDamageOf({ map }: DefenceSetup, power: "airstrike" | "tank", wave: number): number {
  const grown = Math.max(0, Math.min(wave, map.waves.length) - 1);
  return Math.floor((POWERS[power].damage * (100 + map.growth * grown)) / 100);
}

function hitOf(
  state: DefenceState,
  { x, y }: ActivePower,
  kind: "airstrike" | "tank",
  deals: DamageKind,
): Hit {
  const damage = powerDamageOf(state.setup, kind, state.wave);
  return { source: { kind, fromX: x, fromY: y }, damage, deals, pierces: false };
}
