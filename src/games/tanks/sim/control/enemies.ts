import type { TankEvent } from "../events.ts";
import { isThreat } from "../kinds.ts";
import { laterRules } from "../later-rules.ts";
import type { TankState } from "../state.ts";
import { runHunter } from "./hunters.ts";
import { fireAtWill, roam } from "./roaming.ts";

export function runEnemies(state: TankState, events: TankEvent[]): void {
  const { tanks } = state;
  for (let at = 0; at < tanks.length; at++) {
    const enemy = tanks[at];
    if (enemy?.side !== "enemy" || enemy.arrivalTicks > 0) continue;
    if (state.freezeTicks > 0) enemy.moving = false;
    else if (state.plan && isThreat(enemy.kind)) laterRules.get().runThreat(state, enemy, enemy.kind, events);
    else if (state.rules.enemiesHunt) runHunter(state, enemy, events);
    else if (roam(state, enemy)) fireAtWill(state, enemy, events);
  }
}
