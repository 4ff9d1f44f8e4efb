import { MathUtils } from "three";
import { type Direction, type FieldSquare, nearestTo } from "../../engine/display/direction.ts";
import { momentsOf, spotOf } from "./moments.ts";
import type { DefenceTypes } from "./recording.ts";
import { isBoss, isBossOrColossus } from "./sim/special-enemies/bosses.ts";
import type { Enemy } from "./sim/state.ts";
import { DEPTH, SIM_SCALE, WIDTH } from "./view/scale.ts";

/** In world units: what the follow camera takes in, and how near the edge it goes. */
const SPAN = 11;
const MARGIN = 4;

export const defenceDirection: Direction<DefenceTypes> = {
  field: { width: WIDTH, depth: DEPTH },
  closeSpan: 10,
  momentsOf,
  /** A boss or a Colossus, or else the enemy that is nearest the base, or else the way in. */
  subjectOf({ enemies, routes, towers, outcome }) {
    const enemy = leaderOf(enemies.filter(({ kind }) => isBossOrColossus(kind))) ?? leaderOf(enemies);
    const leg = routes[enemy?.route ?? 0]?.legs[enemy?.leg ?? 0];
    if (!leg || outcome !== "playing") return undefined;
    const at = spotOf(enemy ?? leg);
    const length = Math.hypot(leg.east, leg.south) || 1;
    const facing = { x: leg.east / length, z: leg.south / length };
    return { ...at, facing, rival: nearestTo(at, towers.map(spotOf)) };
  },
  /** Where bombs are about to fall, or else a boss, or else the enemy that is nearest the base. */
  followTarget: ({ enemies, powers }) =>
    around(
      powers?.active.find(({ name }) => name === "airstrike") ??
        leaderOf(enemies.filter(({ kind }) => isBoss(kind))) ??
        leaderOf(enemies),
    ),
  /** Where the enemies come in. */
  followHome: ({ routes }) => around(routes[0]?.legs[0]),
};

/** The one that is nearest the base. */
function leaderOf(enemies: readonly Enemy[]): Enemy | undefined {
  return enemies.reduce<Enemy | undefined>(
    (best, enemy) => (best && best.left <= enemy.left ? best : enemy),
    undefined,
  );
}

function around(spot: { x: number; y: number } | undefined): FieldSquare | undefined {
  return (
    spot && {
      x: MathUtils.clamp(spot.x / SIM_SCALE, 2 * MARGIN, WIDTH - 2 * MARGIN),
      z: MathUtils.clamp(spot.y / SIM_SCALE, MARGIN, DEPTH - MARGIN),
      span: SPAN,
    }
  );
}
