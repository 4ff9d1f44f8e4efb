// How the Hammer and the Glacier change the way that an enemy moves.
import { TICKS_PER_SECOND } from "../../../../engine/core/simulation.ts";
import type { Placement } from "../../../../engine/render/models.ts";
import { JOBS } from "../../sim/specialists/table.ts";
import type { Enemy } from "../../sim/state.ts";

const HOP = { ticks: 20, height: 0.9, swerve: 0.5 };

/** For one that was never thrown, it is infinite. */
export function ticksSinceThrown({ status }: Enemy, tick: number): number {
  return status?.nextThrow ? tick - (status.nextThrow - JOBS.hammer.againTicks) : Infinity;
}

export function poseStruck(placement: Placement, enemy: Enemy, time: number): void {
  if (!enemy.status) return;
  // The picture is up to a tick behind the state.
  const tick = time * TICKS_PER_SECOND + 1;
  if (enemy.flies && enemy.status.frozenUntil > tick) placement.travel = 0;
  const share = ticksSinceThrown(enemy, tick) / HOP.ticks;
  if (share < 0 || share >= 1) return;
  const leap = 4 * share * (1 - share);
  placement.y += HOP.height * leap;
  // From straight above, only these two show the leap.
  placement.scale *= 1 + 0.15 * leap;
  placement.heading += (enemy.id % 2 ? 1 : -1) * HOP.swerve * leap;
}
