// What a specialist's shot leaves on an enemy that has survived it.
import { type Hit, hurt, takeHealth } from "../damage.ts";
import { routeOf } from "../enemies.ts";
import { aboutEnemy, type DefenceEvent } from "../events.ts";
import { UNIT } from "../map.ts";
import { travel } from "../route.ts";
import { isHeavy } from "../special-enemies/table.ts";
import { type DefenceState, type Enemy, traitsNow } from "../state.ts";
import { statusOf } from "../status.ts";
import { JOBS, type SpecialistName } from "./table.ts";

type AfterHit = (state: DefenceState, enemy: Enemy, hit: Hit, events: DefenceEvent[]) => void;

const unlessHeavy =
  (afterHit: AfterHit): AfterHit =>
  (state, enemy, hit, events) => {
    if (!isHeavy(state.setup.rules, enemy.kind)) afterHit(state, enemy, hit, events);
  };

export const AFTER_HIT: Partial<Record<SpecialistName, AfterHit>> = {
  spotter({ tick }, enemy) {
    statusOf(enemy).markedUntil = tick + JOBS.spotter.markTicks;
  },
  hunter: unlessHeavy((state, enemy, hit, events) => {
    if (100 * enemy.hp > enemy.fullHp * JOBS.hunter.finishPercent) return;
    events.push({ type: "finished", ...aboutEnemy(state.tick, enemy) });
    takeHealth(state, enemy, hit, enemy.hp, events);
  }),
  shredder(state, enemy) {
    const { armour } = traitsNow(state, enemy);
    if (armour > (enemy.status?.armourLost ?? 0)) statusOf(enemy).armourLost += JOBS.shredder.armour;
  },
  torch({ tick }, enemy, { source: { kind, fromX, fromY } }) {
    statusOf(enemy).burn = { kind, fromX, fromY, until: tick + JOBS.torch.burnTicks };
  },
  hammer: unlessHeavy((state, enemy, _hit, events) => {
    const status = statusOf(enemy);
    if (status.nextThrow > state.tick) return;
    status.nextThrow = state.tick + JOBS.hammer.againTicks;
    events.push({ type: "thrown", ...aboutEnemy(state.tick, enemy) });
    const route = routeOf(state, enemy);
    enemy.leg = 0;
    travel(enemy, route, -Math.min(enemy.distance, JOBS.hammer.distance * UNIT));
    enemy.left = route.length - enemy.distance;
  }),
  glacier: unlessHeavy(({ tick }, enemy, _hit, events) => {
    const status = statusOf(enemy);
    if (status.nextFreeze > tick) return;
    status.nextFreeze = tick + JOBS.glacier.againTicks;
    status.frozenUntil = tick + JOBS.glacier.frozenTicks;
    events.push({ type: "frozen", ...aboutEnemy(tick, enemy) });
  }),
  harpoon: unlessHeavy(({ tick }, enemy, _hit, events) => {
    if (!enemy.flies) return;
    enemy.flies = false;
    statusOf(enemy).groundedUntil = tick + JOBS.harpoon.groundedTicks;
    events.push({ type: "grounded", ...aboutEnemy(tick, enemy) });
  }),
};

export function burnEnemies(state: DefenceState, events: DefenceEvent[]): void {
  const { everyTicks, burnDamage } = JOBS.torch;
  if (state.tick % everyTicks !== 0) return;
  for (const enemy of state.enemies) {
    const { status } = enemy;
    if (!status?.burn || enemy.hp <= 0) continue;
    if (status.burn.until < state.tick) status.burn = null;
    else
      hurt(state, enemy, { source: status.burn, damage: burnDamage, deals: "fire", pierces: true }, events);
  }
}
