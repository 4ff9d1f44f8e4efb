// How a threat's kind changes its worth as a target.
import { type Direction, opposite } from "../sim/direction.ts";
import type { TankKind } from "../sim/state.ts";

/** Taken off the cost of going for each kind. Those that strike from afar do not come to the bot. */
export const URGENCY: Partial<Record<TankKind, number>> = { sapper: 260, mortar: 90, sniper: 90, miner: 60 };

/** Whether an enemy turns away a shot that flies this way. */
export function deflects(
  enemy: { readonly kind: TankKind; readonly dir: Direction },
  shot: Direction,
): boolean {
  return enemy.kind === "shielded" && shot === opposite(enemy.dir);
}
