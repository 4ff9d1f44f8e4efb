// How much each wave asks of the player, against the money that they have had.
import type { DefenceMap, Group } from "../../sim/map.ts";
import { routeThrough } from "../../sim/route.ts";
import { type EnemyKind, RULES } from "../../sim/rules.ts";
import { ABILITIES, type Brood, traitsOf } from "../../sim/special-enemies/table.ts";
import { healthOf } from "../../sim/waves.ts";
import { payFor } from "../test-setup.ts";

export interface WavePoint {
  readonly enemies: number;
  /** With growth, and with all that splits off or is launched. */
  readonly health: number;
  /** The map's, and what the earlier waves pay. */
  readonly money: number;
  readonly pace?: "spike" | "lull";
}

/** A spike has this many times the health for each coin of any wave near it, and a lull this share of the usual. */
const [SPIKE, LULL] = [1.5, 0.5];
const NEIGHBOURS = [-2, -1, 1, 2];

export function curveOf(map: DefenceMap): WavePoint[] {
  const lengths = map.routes.map((route) => routeThrough(route).length);
  let paid = map.money;
  const points = map.waves.map((groups, index) => {
    const money = paid;
    paid += sumOf(groups, (group) => payFor(map, group));
    const healthOfGroup = ({ kind, count, route }: Group): number =>
      sumOf(
        [{ kind, count: 1 }, ...broodsOf(kind, lengths[route - 1] ?? 0)],
        (each) => count * each.count * healthIn(map, index + 1, each.kind),
      );
    return { enemies: sumOf(groups, ({ count }) => count), health: sumOf(groups, healthOfGroup), money };
  });
  const loads = points.map(({ health, money }) => health / Math.max(1, money));
  return points.map((point, index) => ({ ...point, pace: paceOf(loads, index) }));
}

/** Of one enemy. Waves count from 1. */
export function healthIn(map: DefenceMap, wave: number, kind: EnemyKind): number {
  return healthOf({ map, rules: RULES, mapNumber: 0, endless: false, seed: 0 }, kind, wave);
}

export function sumOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + valueOf(item), 0);
}

/** What comes out of one enemy, if it loses its health evenly and is destroyed at the end of its route. */
function broodsOf(kind: EnemyKind, routeLength: number): Brood[] {
  const first = traitsOf(RULES, kind);
  const phases = [{ ...first, atPercent: 100 }, ...(first.phases ?? [])];
  const launched = phases.flatMap(({ launches, atPercent, speed }, index) => {
    if (!launches) return [];
    const share = (atPercent - (phases[index + 1]?.atPercent ?? 0)) / 100;
    const times = Math.ceil((share * routeLength) / speed / ABILITIES.launch.everyTicks);
    return { ...launches, count: times * launches.count };
  });
  return launched.concat(phases.at(-1)?.splitsInto ?? []);
}

/** A lull is measured against all earlier waves, so that a long one shows from end to end, and its end is no spike. */
function paceOf(loads: readonly number[], index: number): WavePoint["pace"] {
  const load = loads[index] ?? 0;
  const near = NEIGHBOURS.flatMap((offset) => loads[index + offset] ?? []);
  const usual = loads.slice(0, index).sort((one, other) => one - other)[(index - 1) >> 1] ?? 0;
  if (near.length > 0 && load > Math.max(usual, SPIKE * Math.max(...near))) return "spike";
  return load > 0 && load < LULL * usual ? "lull" : undefined;
}
