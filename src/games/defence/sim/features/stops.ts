// Where enemies must wait: before a barricade, or a drawbridge that is up.
import { type DefenceMap, UNIT } from "../map.ts";
import { nearestOn, type Route, type Stop } from "../route.ts";
import { isHeavy } from "../special-enemies/table.ts";
import type { Spot } from "../spot.ts";
import type { DefenceState, Enemy } from "../state.ts";
import { FEATURE_RULES, ticksSinceRaised } from "./table.ts";

/** Half a road's width: a route that passes this near to an obstacle is barred by it. */
const BARRED_WITHIN = 50 * UNIT;
/** Those that wait stand in so many places, one behind the other. */
const QUEUE = { places: 7, gap: 14 * UNIT };
const NONE: readonly Stop[] = [];

/** Each place at which a route meets an obstacle, less `gap` map units. They are in order of route, then of distance. */
export function stopsBefore(routes: readonly Route[], obstacle: Spot, gap: number): Stop[] {
  return routes.flatMap(({ legs }, route) => {
    const meetings = legs
      .map((leg) => nearestOn(leg, obstacle))
      .filter(({ squaredGap }) => squaredGap <= BARRED_WITHIN * BARRED_WITHIN);
    // Both legs of a corner meet it.
    return meetings
      .filter(
        ({ distance }, index) => distance - (meetings[index - 1]?.distance ?? -Infinity) > 2 * BARRED_WITHIN,
      )
      .map(({ distance }) => ({ route, distance: Math.max(0, distance - gap * UNIT) }));
  });
}

export function drawbridgeStops({ features = [] }: DefenceMap, routes: readonly Route[]): Stop[][] {
  return features
    .filter(({ kind }) => kind === "drawbridge")
    .map(({ at: [x, y] }) =>
      stopsBefore(routes, { x: x * UNIT, y: y * UNIT }, FEATURE_RULES.drawbridge.reach),
    );
}

/** How much of a step an enemy can take before it must wait. */
export function freeStep(state: DefenceState, enemy: Enemy, step: number): number {
  const { drawbridges, powers, tick } = state;
  if (enemy.flies) return step;
  let free = step;
  if (drawbridges) {
    for (let index = 0; index < drawbridges.length; index++)
      if (ticksSinceRaised(tick, index) >= 0) free = stepUpTo(drawbridges[index] ?? [], enemy, free);
  }
  if (powers) {
    for (const { stops, fromTick } of powers.active)
      if (stops && tick >= fromTick && !isHeavy(state.setup.rules, enemy.kind))
        free = stepUpTo(stops, enemy, free);
  }
  return free;
}

/** The stops at which an enemy has come to its place in the queue, or which it has passed by at most `past`. */
export function stopsReachedBy(stops: readonly Stop[], enemy: Enemy, past: number): readonly Stop[] {
  const first = indexOfNext(stops, enemy.route, enemy.distance - past);
  let end = first;
  for (let stop = stops[end]; stop?.route === enemy.route; stop = stops[++end])
    if (placeAt(stop.distance, enemy) > enemy.distance) break;
  return end === first ? NONE : stops.slice(first, end);
}

function stepUpTo(stops: readonly Stop[], enemy: Enemy, step: number): number {
  const next = stops[indexOfNext(stops, enemy.route, enemy.distance)];
  if (next?.route !== enemy.route) return step;
  return Math.min(step, Math.max(0, placeAt(next.distance, enemy) - enemy.distance));
}

/** Of the first stop that is not behind a place. A binary search, since routes can pass one obstacle 250 times. */
function indexOfNext(stops: readonly Stop[], route: number, distance: number): number {
  let low = 0;
  for (let high = stops.length; low < high;) {
    const middle = (low + high) >> 1;
    const stop = stops[middle];
    if (stop && (stop.route - route || stop.distance - distance) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

function placeAt(distance: number, { id }: Enemy): number {
  return distance - (id % QUEUE.places) * QUEUE.gap;
}
