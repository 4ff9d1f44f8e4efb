import { CELL } from "../field.ts";
import { HITS } from "../kinds.ts";
import type { Tank, TankState } from "../state.ts";

/** A player this near sees a phantom. */
const SIGHT = 5 * CELL;

/** A phantom shows while it arrives, shoots or is frozen, near a player, and for good once it is hit. */
export function isUnseen(state: TankState, tank: Tank): boolean {
  if (tank.kind !== "phantom" || tank.hp < HITS.phantom || state.freezeTicks > 0) return false;
  if (tank.phase !== "roam" && tank.phase !== "seek") return false;
  return !state.tanks.some(({ side, x, y }) => {
    const [across, down] = [x - tank.x, y - tank.y];
    return side === "player" && across * across + down * down < SIGHT * SIGHT;
  });
}
