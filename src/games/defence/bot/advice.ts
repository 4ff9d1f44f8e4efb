// What to buy next: whatever eases the coming waves most for its price.
import { type Random, randomBetween } from "../../../engine/core/random.ts";
import { upgradeOf } from "../sim/commands.ts";
import { type Armed, gunOf } from "../sim/guns.ts";
import { TOP_LEVEL, TOWER_KINDS, type TowerKind } from "../sim/rules.ts";
import { SPECIALIST_NAMES, type SpecialistName } from "../sim/specialists/table.ts";
import { type Command, type DefenceState, towerAt } from "../sim/state.ts";
import type { Effect, Forecast, Threat } from "./forecast.ts";

/** Each bias gives another plan. */
export interface Bias {
  /** A factor on what each tower is thought to be worth. */
  readonly worth: ReadonlyMap<TowerKind | SpecialistName, number>;
  /** Added to the price of building, since it uses up a slot. */
  readonly slotPrice: number;
  /** How much a wave counts, beside the one before it. */
  readonly foresight: number;
  /** A factor on each group that has got through before, by its index. */
  readonly dangers: readonly number[];
}

const WAVES_AHEAD = 8;
/** Of more free slots than this, only a sample is looked at. */
const MOST_SLOTS = 20;

export function randomBias(random: Random, dangers: readonly number[]): Bias {
  const worthOf = (): number => randomBetween(random, 0.7, 1.4) * randomBetween(random, 0.7, 1.4);
  return {
    worth: new Map([...TOWER_KINDS, ...SPECIALIST_NAMES].map((name) => [name, worthOf()])),
    slotPrice: randomBetween(random, 0, 90),
    foresight: randomBetween(random, 0.4, 0.95),
    dangers,
  };
}

/** `effort` is how many groups it weighed. */
export function advise(
  state: DefenceState,
  forecast: Forecast,
  bias: Bias,
): { readonly order?: Command; readonly effort: number } {
  const { map, rules, towers: kinds = TOWER_KINDS } = state.setup;
  const first = Math.max(0, state.wave - 1);
  const waves = forecast.waves.slice(first, first + WAVES_AHEAD);
  const totals: Effect[] = [];
  const standing = state.towers.map((tower) => forecast.effectsOf(tower.slot, tower));
  for (const threat of waves.flat()) {
    const sumOf = (part: keyof Effect): number => standing.reduce((sum, of) => sum + of(threat)[part], 0);
    totals[threat.index] = { damage: sumOf("damage"), help: sumOf("help") };
  }

  let effort = 0;
  /** The strain of the coming waves, with one tower put in place of another. */
  const strainWith = (added?: (threat: Threat) => Effect, removed?: typeof added): number => {
    let [strain, weight] = [0, 1];
    for (const threats of waves) {
      let load = 0;
      for (const threat of threats) {
        const [total, more, less] = [totals[threat.index], added?.(threat), removed?.(threat)];
        const damage = (total?.damage ?? 0) + (more?.damage ?? 0) - (less?.damage ?? 0);
        const help = (total?.help ?? 0) + (more?.help ?? 0) - (less?.help ?? 0);
        const dealt = damage * ((threat.traits.hides ? 0.2 : 1) + help / (1 + help / 2));
        load += (bias.dangers[threat.index] ?? 1) / (dealt + 0.4);
      }
      effort += threats.length;
      strain += weight * load * (1 + load);
      weight *= bias.foresight;
    }
    return strain;
  };

  const now = strainWith();
  let best: { order?: Command; value: number } = { value: -Infinity };
  const consider = (order: Command & { slot: number }, next: Armed, price: number): void => {
    const old = towerAt(state, order.slot);
    const eased =
      now - strainWith(forecast.effectsOf(order.slot, next), old && forecast.effectsOf(old.slot, old));
    const value = (eased * (bias.worth.get(next.specialist ?? next.kind) ?? 1)) / price;
    if (value > best.value) best = { order, value };
  };
  for (const tower of state.towers) {
    for (const branch of tower.level === TOP_LEVEL ? ([0, 1] as const) : [undefined]) {
      const next = upgradeOf(tower, branch);
      if (next) consider({ type: "upgrade", slot: tower.slot, branch }, next, gunOf(rules, next).price);
    }
  }
  const free = [...map.slots.keys()].filter((slot) => !towerAt(state, slot));
  const every = Math.ceil(free.length / MOST_SLOTS);
  for (const slot of free.filter((_, index) => (index + state.towers.length) % every === 0)) {
    for (const kind of kinds) {
      // Saving up before the first wave would leave the base open.
      if (state.towers.length === 0 && rules.towers[kind].levels[0].price > state.money) continue;
      let price = bias.slotPrice;
      for (let level = 1; level <= TOP_LEVEL; level++) {
        price += gunOf(rules, { kind, level }).price;
        consider({ type: "build", slot, tower: kind }, { kind, level }, price);
      }
    }
  }
  return { order: best.order, effort };
}
