import { SPARKS } from "../../../engine/render/effects/bursts.ts";
import { rgb } from "../../../engine/render/colour.ts";
import { type Burst, type Effects, FLAME, WHITE_HOT } from "../../../engine/render/effects.ts";
import type { TankEvent } from "../sim/events.ts";
import { CELL, GRID } from "../sim/field.ts";
import { cornerOf, type TankState } from "../sim/state.ts";
import { BASES, teamOf } from "../sim/versus/teams.ts";
import { t } from "../words/index.ts";
import { GOLD, SHIELD_BLUE, WHITE } from "./marks.ts";

const LIFE_GREEN = rgb("#8dff7a");
const GLITTER: Burst = {
  ...SPARKS,
  count: 16,
  colours: [GOLD, WHITE],
  size: 0.2,
  life: 0.8,
  spread: 0.9,
  outward: 4,
  up: 8,
};

type Reward = Extract<TankEvent, { type: "powerUpAppeared" | "powerUpTaken" | "extraLife" }>;

/** Sparks run from the lender to the place where the borrower comes back. */
export function showLoan(
  effects: Effects,
  state: TankState,
  { from, x, y: z }: Extract<TankEvent, { type: "lifeBorrowed" }>,
): void {
  const lender = cornerOf(state, from);
  const [fromX, fromZ] = [lender.x / CELL + 1, lender.y / CELL + 1];
  const trail = { ...GLITTER, count: 2, colours: [LIFE_GREEN, WHITE], spread: 0.2, outward: 0.5, up: 3 };
  for (let share = 0; share <= 1; share += 1 / 8)
    effects.burst(trail, fromX + (x - fromX) * share, 1.4, fromZ + (z - fromZ) * share);
  effects.ripple(fromX, fromZ, 2.4, LIFE_GREEN, 0.5);
  effects.ripple(x, z, 3.4, LIFE_GREEN, 0.6);
  effects.float(t.hud.extraLife, x, z - 1.5, LIFE_GREEN, 0.19);
}

/** Starts the one-off effects of a power-up or an extra life. */
export function showReward(effects: Effects, state: TankState, event: Reward): void {
  const { x, y: z } = event;
  effects.burst(GLITTER, x, 1.6, z);
  if (event.type === "extraLife") {
    // Clear of the points that may float from the same place.
    effects.float(t.hud.extraLife, x, z > 4 ? z - 2.4 : z + 2.4, LIFE_GREEN, 0.19);
    return;
  }
  effects.ripple(x, z, 3.4, GOLD, 0.5);
  effects.flash(x, 1, z, 2.6, GOLD, 0.3);
  if (event.type === "powerUpAppeared") return;

  if (event.points > 0) effects.float(String(event.points), x, z, GOLD);
  switch (event.kind) {
    case "grenade":
      effects.ripple(x, z, GRID, FLAME, 0.6);
      effects.shake(0.35);
      break;
    case "clock":
      effects.ripple(x, z, GRID, SHIELD_BLUE, 0.8);
      break;
    case "shovel": {
      const { column, row } = BASES[state.versus && "seat" in event ? teamOf(event.seat) : 0];
      effects.ripple(column + 1, row + 1, 5, WHITE_HOT, 0.6);
      effects.burst({ ...GLITTER, spread: 2, outward: 2 }, column + 1, 1, row + 0.5);
      break;
    }
    case "star":
    case "helmet":
    case "tank":
    case "boat":
    case "gun":
      break;
  }
}
