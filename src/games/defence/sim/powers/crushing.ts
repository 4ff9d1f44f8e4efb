import { UNIT } from "../map.ts";
import { isHeavy } from "../special-enemies/table.ts";
import { isWithin, type Spot } from "../spot.ts";
import type { DefenceState } from "../state.ts";
import { BARRICADE_GAP } from "./use-power.ts";

/** A route may pass a barricade off its middle, in map units. */
const ASIDE = 20;

/** Whether a barricade that has just ended, at a point in map units, did so under a heavy enemy. */
export function isCrushed({ enemies, setup }: DefenceState, { x, y }: Spot): boolean {
  const spot = { x: x * UNIT, y: y * UNIT };
  return enemies.some(
    (enemy) =>
      !enemy.flies &&
      isHeavy(setup.rules, enemy.kind) &&
      isWithin(spot, (BARRICADE_GAP + ASIDE) * UNIT, enemy),
  );
}
