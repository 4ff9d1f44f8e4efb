// A wave's groups in time. All is in seconds.
import { MathUtils } from "three";
import { LIMITS } from "../../maps/schema.ts";
import type { Group } from "../../sim/map.ts";

export const STEPS = { at: 0.5, gap: 0.1 };
const MARK_SPACINGS = [2, 5, 10, 20, 30, 60, 120, 300, 600, 1200, 3000, 6000, 15_000];
const MOST_MARKS = 6;
const SHORTEST_AXIS = 12;
/** There is always room to drag the last group later. */
const HEADROOM = 1.25;

export interface Axis {
  readonly seconds: number;
  /** From 0, and short of the end. */
  readonly marks: readonly number[];
}

/** When its last enemy starts. */
export function endOf({ at, gap, count }: Group): number {
  return roundTo(at + gap * (count - 1), 0.01);
}

export function axisFor(groups: readonly Group[]): Axis {
  const wanted = Math.max(SHORTEST_AXIS, ...groups.map((group) => HEADROOM * endOf(group)));
  const spacing = MARK_SPACINGS.find((each) => each * MOST_MARKS >= wanted) ?? wanted;
  const marks = Array.from({ length: Math.ceil(wanted / spacing) }, (_, index) => index * spacing);
  return { seconds: marks.length * spacing, marks };
}

/** It ends no later than `latest`. */
export function moved(group: Group, seconds: number, latest = Infinity): Group {
  const room = Math.min(LIMITS.seconds, latest - (endOf(group) - group.at));
  const last = Math.floor(room / STEPS.at) * STEPS.at;
  return { ...group, at: MathUtils.clamp(roundTo(group.at + seconds, STEPS.at), 0, last) };
}

/** Its start stays, and its end moves. */
export function spread(group: Group, seconds: number, latest: number): Group {
  const { at, count } = group;
  if (count < 2) return group;
  // In a crowd, a coarse step of the gap would throw the end far.
  const step = count > 10 ? 0.01 : STEPS.gap / 2;
  const widest = Math.min(LIMITS.gap, Math.floor((latest - at) / (count - 1) / step) * step);
  const gap = (endOf(group) + seconds - at) / (count - 1);
  return { ...group, gap: roundTo(MathUtils.clamp(gap, 0, widest), step) };
}

function roundTo(value: number, step: number): number {
  return Number((Math.round(value / step) * step).toFixed(2));
}
