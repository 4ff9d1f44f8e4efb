// One play of a plan, which can start from where another play of its first orders has been.
import { copy } from "../sim/copy.ts";
import { reasonAgainst } from "../sim/commands.ts";
import type { DefenceEvent } from "../sim/events.ts";
import type { EnemyKind } from "../sim/rules.ts";
import type { Command, DefenceState } from "../sim/state.ts";
import { commandOf, type Plan } from "./plan.ts";
import { progressOf } from "./powers.ts";
import { playTurn } from "./turn.ts";

export interface Position {
  readonly state: DefenceState;
  /** How many orders have been given. */
  given: number;
  /** For each wave that is over, the percentage of its way that the furthest enemy came, added up. */
  depth: number;
  /** For each wave that is over, the share of the lives that was left, added up. */
  safety: number;
}

export interface Attempt {
  readonly plan: Plan;
  /** At the start of each wave. */
  readonly checkpoints: readonly Position[];
  /** Its outcome is still "playing" if it was given up. */
  readonly end: Position;
  readonly leaks: readonly { readonly wave: number; readonly kind: EnemyKind }[];
}

export interface AttemptOptions {
  readonly plan: Plan;
  readonly start: Position;
  /** An earlier attempt, and how many first orders the plan has in common with it. */
  readonly parent?: { readonly attempt: Attempt; readonly shared: number };
  /** Gives the next order when the plan has run out. */
  readonly extend: (state: DefenceState) => Command | undefined;
  readonly givesUp: (position: Position) => boolean;
}

/** It yields the effort of each turn. */
export function* playAttempt(options: AttemptOptions): Generator<number, Attempt> {
  const { plan, start, parent, extend, givesUp } = options;
  // The order that was being saved for must be shared too, since a cheaper one would have been given sooner.
  const checkpoints = parent?.attempt.checkpoints.filter(({ given }) => given < parent.shared) ?? [];
  const from = checkpoints.at(-1) ?? start;
  const state = copy(from.state);
  const end = { ...from, state };
  const leaks = parent?.attempt.leaks.filter(({ wave }) => wave < state.wave) ?? [];
  const orders = [...plan.orders];
  const noteLeak = (event: DefenceEvent): void => {
    if (event.type === "leaked") leaks.push({ wave: state.wave, kind: event.kind });
  };

  let [deepest, isComplete] = [0, false];
  while (state.outcome === "playing" && !givesUp(end)) {
    while (isVoid(state, orders[end.given])) orders.splice(end.given, 1);
    if (end.given === orders.length && !isComplete) {
      const next = extend(state);
      if (next) orders.push(next);
      else isComplete = true;
    }
    const { wave } = state;
    const command = commandOf(state, plan, orders[end.given]);
    if (command && command === orders[end.given]) end.given++;
    yield playTurn(state, command, noteLeak);
    const isOver = (state.outcome as string) === "won" || state.wave > wave;
    if (isOver && wave > 0) {
      end.depth += deepest;
      end.safety += state.lives / state.setup.map.lives;
      deepest = 0;
      checkpoints.push({ ...end, state: copy(state) });
    }
    for (const enemy of state.enemies) deepest = Math.max(deepest, progressOf(enemy));
  }
  return { plan: { ...plan, orders: orders.slice(0, end.given) }, checkpoints, end, leaks };
}

/** A change to a plan can leave an order that no money would allow. */
function isVoid(state: DefenceState, order: Command | undefined): boolean {
  return order !== undefined && (reasonAgainst(state, order) ?? "money") !== "money";
}

/** A win beats a loss. Of wins, more lives are better, and then enemies stopped sooner. Of losses, the longer is. */
export function scoreOf({ state, depth, safety }: Position): number {
  const { outcome, lives, wavesHeld, kills } = state;
  return outcome === "won" ? 1e6 * (1 + lives) - depth : 100 * (wavesHeld + safety) + kills / 2 - depth / 20;
}
