import { aboutEnemy, type DefenceEvent } from "./events.ts";
import { look } from "./features/sight.ts";
import { freeStep } from "./features/stops.ts";
import { type Route, stretchOf, travel } from "./route.ts";
import { isSpecial, traitsOf } from "./special-enemies/table.ts";
import { type DefenceState, type Enemy, traitsNow } from "./state.ts";

/** Mending counts health up to this. Without a cap, the largest enemies could hardly be killed. */
const MOST_MENDED_HEALTH = 800;

export function routeOf({ routes }: DefenceState, { route }: Pick<Enemy, "route">): Route {
  const found = routes[route];
  if (!found) throw new RangeError(`The map has no route ${route + 1}.`);
  return found;
}

/** How far it will go in so many ticks, if nothing changes. */
export function stepOf(state: DefenceState, enemy: Enemy, ticks: number): number {
  const speed = Math.ceil((traitsNow(state, enemy).speed * (100 - enemy.slowPercent)) / 100);
  const frozenTicks = enemy.status ? Math.max(0, enemy.status.frozenUntil - state.tick) : 0;
  return freeStep(state, enemy, speed * Math.max(0, ticks - frozenTicks));
}

export function spawnEnemies(state: DefenceState, events: DefenceEvent[]): void {
  const { waiting, tick } = state;
  const { map, rules } = state.setup;
  for (let next = waiting.at(-1); next && next.tick <= tick; next = waiting.at(-1)) {
    waiting.pop();
    const route = routeOf(state, next);
    const enemy: Enemy = {
      id: state.nextId++,
      kind: next.kind,
      route: next.route,
      wave: next.wave,
      flies: traitsOf(rules, next.kind).flies,
      fullHp: next.health,
      hp: next.health,
      distance: 0,
      left: route.length - (next.distance ?? 0),
      leg: 0,
      x: 0,
      y: 0,
      slowPercent: 0,
      slowTicks: 0,
      status: undefined,
    };
    travel(enemy, route, next.distance ?? 0);
    if (isSpecial(enemy.kind) || map.night || map.features) look(state, enemy);
    state.enemies.push(enemy);
    events.push({ type: "entered", ...aboutEnemy(tick, enemy) });
  }
}

export function moveEnemies(state: DefenceState, events: DefenceEvent[]): void {
  let leaks = 0;
  for (const enemy of state.enemies) {
    const route = routeOf(state, enemy);
    if (enemy.status?.groundedUntil === state.tick) enemy.flies = true;
    const step = stepOf(state, enemy, 1);
    if (step > 0) travel(enemy, route, step);
    enemy.left = route.length - enemy.distance;
    if (enemy.slowTicks > 0 && --enemy.slowTicks === 0) enemy.slowPercent = 0;
    if (enemy.left > 0) continue;
    leaks++;
    events.push({ type: "leaked", ...aboutEnemy(state.tick, enemy) });
  }
  if (leaks === 0) return;
  state.enemies = state.enemies.filter((enemy) => enemy.left > 0);
  state.lives = Math.max(0, state.lives - leaks);
}

/** Menders mark their stretches of road, and the others there recover: once, however many menders there are. */
export function mend(state: DefenceState, events: DefenceEvent[]): void {
  const { mendTicks, mendStretch } = state.setup.rules;
  if (state.tick % mendTicks !== 0) return;
  const { routes } = state;
  const percents = new Map<number, number>();
  for (const enemy of state.enemies) {
    const { mendPercent } = traitsNow(state, enemy);
    if (mendPercent === 0) continue;
    for (const offset of [-1, 0, 1]) percents.set(stretchOf(routes, enemy, mendStretch, offset), mendPercent);
    events.push({ type: "mending", ...aboutEnemy(state.tick, enemy) });
  }
  for (const enemy of state.enemies) {
    const percent = percents.get(stretchOf(routes, enemy, mendStretch, 0));
    if (!percent || traitsNow(state, enemy).mendPercent > 0 || enemy.status?.burn) continue;
    const gain = Math.ceil((Math.min(enemy.fullHp, MOST_MENDED_HEALTH) * percent) / 100);
    enemy.hp = Math.min(enemy.fullHp, enemy.hp + gain);
  }
}
