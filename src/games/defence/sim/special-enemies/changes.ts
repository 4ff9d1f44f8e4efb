// How special enemies answer damage.
import { aboutEnemy, type DefenceEvent } from "../events.ts";
import { DAMAGE_KINDS, type DamageKind } from "../rules.ts";
import { type DefenceState, type Enemy, traitsNow } from "../state.ts";
import { statusOf } from "../status.ts";
import { addWaiting, healthOf } from "../waves.ts";
import { ABILITIES, type Brood, traitsOf } from "./table.ts";

/** With this many on the field or on their way, no more are released. */
const MOST_ENEMIES = 2000;

/** They start where their parent is, one after another, and belong to its wave. */
export function release(state: DefenceState, { route, wave, distance }: Enemy, { kind, count }: Brood): void {
  const health = healthOf(state.setup, kind, wave);
  const room = MOST_ENEMIES - state.enemies.length - state.waiting.length;
  for (let index = 0; index < Math.min(count, room); index++) {
    const tick = state.tick + index * ABILITIES.launch.gapTicks;
    addWaiting(state, { tick, kind, route, wave, health, distance });
  }
}

export function adapt(
  state: DefenceState,
  enemy: Enemy,
  deals: DamageKind,
  damage: number,
  events: DefenceEvent[],
): void {
  if (!traitsNow(state, enemy).adapts) return;
  const adaptation = (statusOf(enemy).adaptation ??= { taken: {}, since: 0, resists: null });
  const { taken } = adaptation;
  taken[deals] = (taken[deals] ?? 0) + damage;
  adaptation.since += damage;
  if (100 * adaptation.since < enemy.fullHp * ABILITIES.adapting.everyPercent) return;
  adaptation.since = 0;
  const worst = DAMAGE_KINDS.reduce((one, other) => ((taken[other] ?? 0) > (taken[one] ?? 0) ? other : one));
  if (worst === adaptation.resists) return;
  adaptation.resists = worst;
  events.push({ type: "adapted", to: worst, ...aboutEnemy(state.tick, enemy) });
}

export function changePhase(state: DefenceState, enemy: Enemy, events: DefenceEvent[]): void {
  const status = statusOf(enemy);
  const next = traitsOf(state.setup.rules, enemy.kind).phases?.[status.phase];
  if (!next || 100 * enemy.hp > enemy.fullHp * next.atPercent) return;
  status.phase++;
  status.adaptation = null;
  enemy.flies = next.flies;
  if (enemy.hp > 0)
    events.push({ type: "phaseBegan", phase: status.phase, ...aboutEnemy(state.tick, enemy) });
  changePhase(state, enemy, events);
}
