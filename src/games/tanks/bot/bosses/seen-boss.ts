import { createRandom, randomBelow } from "../../../../engine/core/random.ts";
import { stepX, stepY } from "../../sim/direction.ts";
import { type Area, catches, grown } from "../../sim/bosses/area.ts";
import { type Boss, gapToBoss, type Hazard, isWeakHit } from "../../sim/bosses/boss.ts";
import { BULLET, CELL, type Point } from "../../sim/field.ts";
import { MUZZLE } from "../../sim/combat/firing.ts";
import type { Pose } from "../pose.ts";

/**
 * A copy, to be used `lateTicks` from now. A mark fills up as its warning runs out, so one that has
 * been seen can be timed.
 */
export function seenBoss(boss: Boss, lateTicks: number): Boss {
  const hazards = boss.hazards
    .filter((hazard) => hazard.ageTicks >= hesitationOver(hazard, lateTicks))
    .map((hazard) => ({ ...hazard, ...withMargin(hazard), ageTicks: hazard.ageTicks + lateTicks }))
    // A gun's lane is kept until its bullet is noticed.
    .filter((each) => each.kind === "gun" || each.ageTicks <= each.warningTicks + each.strikeTicks)
    .filter(({ kind }) => kind !== "siege" && kind !== "drop");
  return { ...boss, hazards, shieldTicks: boss.shieldTicks + lateTicks };
}

/** A person who is aiming does not take in every mark at once. It varies, by up to one more reaction time. */
function hesitationOver({ x, y }: Hazard, reactionTicks: number): number {
  return randomBelow(createRandom(31 * x + y), reactionTicks + 1);
}

/** A bullet does not spare a tank that it grazes. */
function withMargin(hazard: Hazard): Area {
  return grown(hazard, hazard.kind === "gun" ? CELL / 4 : CELL / 10);
}

/** Ticks until marked ground is struck under a tank with its corner here, or `Infinity`. */
export function ticksToStrike({ hazards }: Boss, corner: Point): number {
  let least = Infinity;
  for (const hazard of hazards)
    if (catches(hazard, corner)) least = Math.min(least, hazard.warningTicks - hazard.ageTicks);
  return least;
}

/** From the muzzle to the boss if a shot would count, or else `Infinity`. */
export function gapToWeakPoint(boss: Boss, { x, y, dir }: Pose): number {
  const shot = { x: x + CELL + stepX(dir) * MUZZLE, y: y + CELL + stepY(dir) * MUZZLE, dir };
  if (!isWeakHit(boss, shot)) return Infinity;
  return gapToBoss(boss, shot.x - BULLET / 2, shot.y - BULLET / 2, BULLET, dir);
}
