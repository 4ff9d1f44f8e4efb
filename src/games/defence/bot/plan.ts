import { reasonAgainst } from "../sim/commands.ts";
import { type Command, type DefenceState } from "../sim/state.ts";
import { hasBegun } from "../sim/waves.ts";
import { choosePower } from "./powers.ts";

/** The bot gives at most two commands a second, as a person might. */
export const ACT_TICKS = 30;

export interface Plan {
  /** Each is given as soon as there is the money for it. */
  readonly orders: readonly Command[];
  /** Powers are used once an enemy has come this percentage of its way. */
  readonly alarm: number;
  /** Up to this wave, it cuts each break short for the bonus. */
  readonly lastCalled: number;
}

/** What a plan does now, if `order` is the next of its orders. */
export function commandOf(state: DefenceState, plan: Plan, order: Command | undefined): Command | undefined {
  const power = choosePower(state, plan.alarm);
  if (power && !reasonAgainst(state, power)) return power;
  if (order && !reasonAgainst(state, order)) return order;
  const calls = hasBegun(state) ? state.breakTicks !== null && state.wave < plan.lastCalled : true;
  return calls ? { type: "call" } : undefined;
}

/** It is asked every `ACT_TICKS`. */
export type Player = (state: DefenceState) => Command | undefined;

export function planPlayer(plan: Plan): Player {
  let given = 0;
  return (state) => {
    const command = commandOf(state, plan, plan.orders[given]);
    if (command && command === plan.orders[given]) given++;
    return command;
  };
}
