// Someone who has played the tutorial. They see the next wave's preview and no further, use no power and call no wave early.
import { reasonAgainst, upgradeOf } from "../sim/commands.ts";
import { gunOf } from "../sim/guns.ts";
import { roadsOf, type Command, type DefenceState, type Tower, towerAt } from "../sim/state.ts";
import type { TowerKind } from "../sim/rules.ts";
import { traitsOf } from "../sim/special-enemies/table.ts";
import { hasBegun } from "../sim/waves.ts";
import { lengthInRange, exposedPieces } from "./coverage.ts";
import type { Player } from "./plan.ts";

/** One of each, in the order of the bar. */
const IN_TURN: readonly TowerKind[] = ["legend", "rattler", "mortar", "frost", "rail"];

/** Builds about a tower a wave, and spends the rest on the cheapest upgrade. */
export function newcomer(): Player {
  let next: Command | undefined;
  return (state) => {
    const order = (next ??= nextPurchase(state));
    if (!order || reasonAgainst(state, order)) return hasBegun(state) ? undefined : { type: "call" };
    next = undefined;
    return order;
  };
}

function nextPurchase(state: DefenceState): Command | undefined {
  const { towers, wave, setup } = state;
  const priceOf = (tower: Tower): number => gunOf(setup.rules, upgradeOf(tower, 0) ?? tower).price;
  const [cheapest] = towers
    .filter((tower) => upgradeOf(tower, 0))
    .sort((one, other) => priceOf(one) - priceOf(other));
  const upgrade = cheapest && ({ type: "upgrade", slot: cheapest.slot, branch: 0 } as const);
  return (towers.length < 4 + wave || !upgrade ? nextTower(state) : undefined) ?? upgrade;
}

/** On the slot that sees the most road. A quarter are Flaks once something has flown. */
function nextTower(state: DefenceState): Command | undefined {
  const { towers, wave, routes } = state;
  const { map, rules } = state.setup;
  const seen = map.waves.slice(0, wave + 1).flat();
  const flown = seen.filter(({ kind }) => traitsOf(rules, kind).flies);
  const flaks = towers.filter(({ kind }) => kind === "flak").length;
  const needsFlak = flown.length > 0 && 4 * (flaks + 1) <= towers.length;
  const tower = needsFlak ? "flak" : (IN_TURN[(towers.length - flaks) % IN_TURN.length] ?? "legend");
  const watched = needsFlak
    ? routes.filter((_, index) => flown.some(({ route }) => route === index + 1))
    : roadsOf(state);
  const pieces = watched.flatMap((route) => exposedPieces(map, route, needsFlak));
  const { range } = gunOf(rules, { kind: tower, level: 1 });
  const [best] = map.slots
    .map((at, slot) => ({ slot, covered: towerAt(state, slot) ? -1 : lengthInRange(pieces, at, range) }))
    .sort((one, other) => other.covered - one.covered);
  return best && best.covered >= 0 ? { type: "build", slot: best.slot, tower } : undefined;
}
