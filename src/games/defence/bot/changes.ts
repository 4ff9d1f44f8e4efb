// Small random changes to a plan. Orders that a change spoils are dropped as the plan is played.
import { chance, pick, type Random, randomBelow } from "../../../engine/core/random.ts";
import { TOWER_KINDS } from "../sim/rules.ts";
import { AIMS, type Command, type DefenceSetup } from "../sim/state.ts";
import type { Plan } from "./plan.ts";

type Change = (orders: readonly Command[], at: number, random: Random, setup: DefenceSetup) => Command[];

const slotOf = (order: Command | undefined): number => (order && "slot" in order ? order.slot : -1);

/** The advice then makes a new ending. */
const cut: Change = (orders, at) => orders.slice(0, at);

const otherKind: Change = (orders, at, random, { towers = TOWER_KINDS }) => {
  const [slot, tower] = [slotOf(orders[at]), pick(random, towers)];
  return orders.map((order) => (order.type === "build" && order.slot === slot ? { ...order, tower } : order));
};

const otherSlot: Change = (orders, at, random, { map }) => {
  const [one, other] = [slotOf(orders[at]), randomBelow(random, map.slots.length)];
  return orders.map((order) =>
    "slot" in order && (order.slot === one || order.slot === other)
      ? { ...order, slot: one + other - order.slot }
      : order,
  );
};

const otherBranch: Change = (orders, at) => {
  const fork = orders.slice(at).find((order) => order.type === "upgrade" && order.branch !== undefined);
  return orders.map((order) =>
    order === fork && order.type === "upgrade" ? { ...order, branch: order.branch ? 0 : 1 } : order,
  );
};

const otherAim: Change = (orders, at, random) =>
  orders.toSpliced(at + 1, 0, { type: "aim", slot: slotOf(orders[at]), aim: pick(random, AIMS) });

/** Takes a tower as far as it goes, at once. */
const specialise: Change = (orders, at, random) => {
  const upgrade = { type: "upgrade", slot: slotOf(orders[at]), branch: chance(random, 50) ? 0 : 1 } as const;
  return orders.toSpliced(at + 1, 0, upgrade, upgrade, upgrade);
};

const later: Change = (orders, at, random) =>
  orders.toSpliced(at, 1).toSpliced(at + 1 + randomBelow(random, 6), 0, ...orders.slice(at, at + 1));

const CHANGES = [cut, cut, cut, otherKind, otherKind, otherSlot, otherBranch, otherAim, specialise, later];

export function randomHabits(random: Random, { map }: DefenceSetup): Omit<Plan, "orders"> {
  return {
    alarm: pick(random, [40, 50, 60, 70, 80]),
    lastCalled: Math.ceil((map.waves.length * pick(random, [2, 3, 4])) / 4),
  };
}

/** Changes the order at `at`, or what follows it. `shared` counts the first orders that stay as they were. */
export function changed(
  plan: Plan,
  at: number,
  random: Random,
  setup: DefenceSetup,
): { readonly plan: Plan; readonly shared: number } {
  if (chance(random, 6)) return { plan: { ...plan, ...randomHabits(random, setup) }, shared: 0 };
  const orders = pick(random, CHANGES)(plan.orders, at, random, setup);
  const shared = plan.orders.findIndex((order, index) => order !== orders[index]);
  return shared < 0
    ? { plan: { ...plan, orders: orders.slice(0, at) }, shared: at }
    : { plan: { ...plan, orders }, shared };
}
