import { MathUtils } from "three";
import { type Direction, type FieldSquare, nearestTo } from "../../engine/display/direction.ts";
import { bossSpotsOf } from "./frontline/bosses/moments.ts";
import { middleOf, momentsOf, spotsOf } from "./moments.ts";
import { isBaseRuined } from "./sim/combat/hits.ts";
import { stepX, stepY } from "./sim/direction.ts";
import { BASE, CELL, GRID } from "./sim/field.ts";
import type { TankTypes } from "./sim/simulation.ts";
import { tankOf } from "./sim/state.ts";
import { fallenBasesOf, momentsOfRound, subjectOfRound } from "./versus/moments.ts";

/** In cells: the least that the follow camera takes in, and how far it looks ahead. */
const SPAN = 12;
const LEAD = 1.5;
/** In cells: the room that it leaves round each player, and how far it looks past the edge. */
const ROOM = 4.5;
const OVERHANG = 2.5;

export const tankDirection: Direction<TankTypes> = {
  field: { width: GRID, depth: GRID },
  closeSpan: 11,
  momentsOf: (state, events) => (state.versus ? momentsOfRound : momentsOf)(state, events),
  /** The first player who is still in the game, or the base once it has fallen. */
  subjectOf(state) {
    if (state.versus) return subjectOfRound(state);
    if (isBaseRuined(state)) return { x: BASE.column + 1, z: BASE.row + 1, facing: { x: 0, z: -1 } };
    const player = state.players.find(({ lives }) => lives > 0);
    const tank = player && tankOf(state, player);
    if (!tank) return undefined;
    const at = middleOf(tank);
    const facing = { x: stepX(tank.dir), z: stepY(tank.dir) };
    return { ...at, facing, rival: nearestTo(at, spotsOf(state, "enemy")) };
  },
  followTarget(state) {
    const fallen = fallenBasesOf(state);
    if (fallen.length > 0)
      return around(
        fallen.map(({ x }) => x),
        fallen.map(({ z }) => z),
      );
    const tanks = state.tanks.filter(({ side }) => side === "player");
    if (tanks.length === 0) return undefined;
    const spots = [
      ...tanks.map(({ x, y, dir }) => ({
        x: x / CELL + 1 + stepX(dir) * LEAD,
        z: y / CELL + 1 + stepY(dir) * LEAD,
      })),
      ...bossSpotsOf(state),
    ];
    return around(
      spots.map(({ x }) => x),
      spots.map(({ z }) => z),
    );
  },
};

/** The square that holds every point with room to spare, up to the whole field with its frame. */
function around(xs: readonly number[], zs: readonly number[]): FieldSquare {
  const extent = (values: readonly number[]): number => Math.max(...values) - Math.min(...values);
  const span = MathUtils.clamp(Math.max(extent(xs), extent(zs)) + 2 * ROOM, SPAN, GRID + 4);
  const margin = span / 2 - OVERHANG;
  const middle = (values: readonly number[]): number =>
    MathUtils.clamp(Math.min(...values) + extent(values) / 2, margin, GRID - margin);
  return { x: middle(xs), z: middle(zs), span };
}
