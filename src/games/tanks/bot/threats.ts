// What the bot makes of threats and of what they leave on the field.
import { isVertical, stepX, stepY } from "../sim/direction.ts";
import { BULLET, CELL, GRID, type Point, TANK } from "../sim/field.ts";
import type { TankState } from "../sim/state.ts";
import { isInBlast } from "../sim/threats/blast.ts";
import { lineLength } from "../sim/threats/firing-line.ts";
import { TOUCH } from "../sim/threats/hazards.ts";
import type { Hazard } from "../sim/threats/threat-state.ts";
import type { Pose } from "./pose.ts";

/** A sniper's line, from the sniper's corner. */
interface Line extends Pose {
  readonly length: number;
  readonly ticksLeft: number;
}

export interface SeenThreats {
  readonly hazards: readonly Hazard[];
  readonly lines: readonly Line[];
}

/** Kept clear round a marked spot, a mine or a line. */
const MARGIN = CELL / 8;
const MINE_RANGE = 5 * CELL;

/** A copy, to be used `lateTicks` from now. Marks fill up as they run out, so they can be timed. */
export function seenThreats(state: TankState, lateTicks: number): SeenThreats | undefined {
  const hazards = (state.hazards ?? [])
    .map((hazard) => ({ ...hazard, ticksLeft: hazard.ticksLeft - lateTicks }))
    .filter(({ ticksLeft }) => ticksLeft >= 0);
  const lines = state.tanks
    .filter(({ kind, phase }) => kind === "sniper" && phase === "prepare" && state.freezeTicks === 0)
    .map(({ x, y, dir, phaseTicks = 0 }) => {
      return { x, y, dir, length: lineLength(state, { x, y, dir }), ticksLeft: phaseTicks - lateTicks };
    });
  return hazards.length + lines.length > 0 ? { hazards, lines } : undefined;
}

/** Ticks until a tank with its corner here is hit by a shell, a mine or a sniper, or `Infinity`. */
export function ticksToHarm({ hazards, lines }: SeenThreats, corner: Point): number {
  let least = Infinity;
  for (const { kind, x, y, radius, ticksLeft } of hazards) {
    if (kind === "shell" && isInBlast({ x, y, radius: radius + MARGIN }, corner))
      least = Math.min(least, ticksLeft);
    const apart = Math.max(Math.abs(corner.x + CELL - x), Math.abs(corner.y + CELL - y));
    if (kind === "mine" && apart < TOUCH + MARGIN) return 0;
  }
  for (const line of lines) {
    const [ahead, aside] = offsetFrom(line, corner);
    if (ahead > 0 && ahead < line.length + TANK && aside < (TANK + BULLET) / 2 + MARGIN)
      least = Math.min(least, line.ticksLeft);
  }
  return least;
}

/** From the muzzle to the nearest mine that is near and in the way, or `Infinity`. */
export function gapToMine({ hazards }: SeenThreats, pose: Pose): number {
  let least = Infinity;
  for (const { kind, x, y } of hazards) {
    const [ahead, aside] = offsetFrom(pose, { x: x - CELL, y: y - CELL });
    if (kind === "mine" && ahead > 0 && ahead < MINE_RANGE && aside < TOUCH)
      least = Math.min(least, Math.max(ahead - TANK, 0));
  }
  return least;
}

/** The place on which a tank defuses the charge, if there is one. */
export function placeOfCharge(threats: SeenThreats | undefined): number | undefined {
  const charge = threats?.hazards.find(({ kind }) => kind === "charge");
  return charge && (charge.y / CELL - 1) * GRID + charge.x / CELL - 1;
}

function offsetFrom({ x, y, dir }: Pose, corner: Point): [ahead: number, aside: number] {
  const [across, down] = [corner.x - x, corner.y - y];
  return [across * stepX(dir) + down * stepY(dir), Math.abs(isVertical(dir) ? across : down)];
}
