// From how far each enemy can be aimed at: hiding, night and tunnels.
import { aboutEnemy, type DefenceEvent } from "../events.ts";
import { UNIT } from "../map.ts";
import { POWERS } from "../powers/table.ts";
import { isWithin, type Spot } from "../spot.ts";
import { ABILITIES } from "../special-enemies/table.ts";
import { rangeOf } from "../guns.ts";
import { type DefenceState, type Enemy, traitsNow } from "../state.ts";
import { IN_PLAIN_SIGHT, type Status, statusOf } from "../status.ts";
import { isAt, NIGHT_SIGHT } from "./table.ts";

const EVERY_TICKS = 6;

interface Lookout extends Spot {
  readonly reach: number;
  readonly seesInDark: boolean;
}

export function reveal({ tick }: DefenceState, status: Status): void {
  status.revealedUntil = tick + ABILITIES.hiding.revealedTicks;
}

export function updateSight(state: DefenceState, events: DefenceEvent[]): void {
  if (state.tick % EVERY_TICKS !== 0) return;
  let lookouts: Lookout[] | undefined;
  for (const enemy of state.enemies) {
    const { status } = enemy;
    if (!status) continue;
    const before = status.sight;
    look(state, enemy, (lookouts ??= lookoutsOf(state)));
    if (before === 0 && status.sight > 0 && traitsNow(state, enemy).hides)
      events.push({ type: "revealed", ...aboutEnemy(state.tick, enemy) });
  }
}

export function look(state: DefenceState, enemy: Enemy, lookouts: readonly Lookout[] = []): void {
  const { map } = state.setup;
  const status = statusOf(enemy);
  const { hides = false } = traitsNow(state, enemy);
  const point = [enemy.x / UNIT, enemy.y / UNIT] as const;
  status.inTunnel = !enemy.flies && isAt(map, "tunnel", point);
  status.sight = status.inTunnel ? 0 : IN_PLAIN_SIGHT;
  if (status.inTunnel || !(hides || map.night)) return;

  const sees = (lookout: Lookout): boolean =>
    (hides || lookout.seesInDark) && isWithin(lookout, lookout.reach, enemy);
  if (status.burn || isAt(map, "lamp", point) || lookouts.some(sees)) reveal(state, status);
  if (status.revealedUntil <= state.tick) status.sight = hides ? 0 : NIGHT_SIGHT * UNIT;
}

export function lookoutsOf({ towers, powers, setup, tick }: DefenceState): Lookout[] {
  const lookouts: Lookout[] = [];
  for (const tower of towers) {
    if (tower.kind !== "legend") continue;
    const seesInDark = tower.specialist === "spotter";
    const reach = seesInDark ? rangeOf(setup.rules, tower) : ABILITIES.hiding.legendReach;
    lookouts.push({ x: tower.x, y: tower.y, reach: reach * UNIT, seesInDark });
  }
  for (const { name, x, y, fromTick } of powers?.active ?? [])
    if (name === "tank" && tick >= fromTick)
      lookouts.push({ x, y, reach: POWERS.tank.reach * UNIT, seesInDark: true });
  return lookouts;
}
