import { UNIT } from "../../../src/games/defence/sim/map.ts";
import { travel } from "../../../src/games/defence/sim/route.ts";
import { gunOf } from "../../../src/games/defence/sim/guns.ts";
import { create, step } from "../../../src/games/defence/sim/step.ts";

/** A mix that answers every kind of enemy. It starts again from the top when it runs out. */
export const SENSIBLE = [
  "legend",
  "legend",
  "rattler",
  "mortar",
  "rail",
  "flak",
  "frost",
  "rattler",
  "rail",
  "mortar",
  "rail",
  "flak",
];

/** The free slot from which a tower sees the most of the traffic that it can hit. */
function bestSlot(state, kind) {
  const { map, rules } = state.setup;
  const { hits, levels } = rules.towers[kind];
  const groups = map.waves
    .flat()
    .filter((group) => hits !== (rules.enemies[group.kind].flies ? "ground" : "air"));
  const seenFrom = ([x, y]) =>
    state.routes.reduce((seen, route, index) => {
      const traffic = groups.filter((group) => group.route === index + 1).length;
      for (const at = { distance: 0, leg: 0 }; at.distance < route.length;) {
        travel(at, route, 30 * UNIT);
        if (Math.hypot(at.x / UNIT - x, at.y / UNIT - y) <= levels[0].range) seen += traffic;
      }
      return seen;
    }, 0);
  const free = map.slots
    .map((_, slot) => slot)
    .filter((slot) => !state.towers.some((tower) => tower.slot === slot));
  const seen = free.map((slot) => seenFrom(map.slots[slot]));
  return free[seen.indexOf(Math.max(...seen))];
}

/** Builds its plan in order, about a tower a wave, and spends the rest on the cheapest upgrade. It never calls early. */
export function planner(plan, { upgrades = true } = {}) {
  return (state) => {
    const { map, rules } = state.setup;
    const { towers, money, wave } = state;
    const fliers = map.waves.flat().some(({ kind }) => rules.enemies[kind].flies);
    const useful = plan.filter((kind) => fliers || kind !== "flak");
    const kind = useful[towers.length % useful.length];
    const priceOf = (tower) => gunOf(rules, { ...tower, level: tower.level + 1 }).price;
    const [cheapest] = towers
      .filter(({ level }) => upgrades && level < 3)
      .sort((one, other) => priceOf(one) - priceOf(other));

    if (kind && towers.length < map.slots.length && (!cheapest || towers.length < 4 + wave)) {
      if (priceOf({ kind, level: 0 }) <= money)
        return { type: "build", slot: bestSlot(state, kind), tower: kind };
    } else if (cheapest && priceOf(cheapest) <= money) return { type: "upgrade", slot: cheapest.slot };
    return wave === 0 && map.start === undefined ? { type: "call" } : undefined;
  };
}

/** The bot acts twice a second, as a person might. `script` lists its commands by tick. */
export function playOut(setup, bot) {
  const state = create(setup);
  const script = [];
  while (state.outcome === "playing") {
    const command = state.tick % 30 === 0 ? bot(state) : undefined;
    if (command) script.push({ tick: state.tick, command });
    step(state, command ? [command] : []);
  }
  return { state, script };
}
