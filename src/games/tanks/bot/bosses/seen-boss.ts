import { createRandom, randomBelow } from "../../../../engine/core/random.ts";
import { stepX, stepY } from "../../sim/direction.ts";
import { type Area, catches, grown } from "../../sim/bosses/area.ts";
import { type Boss, gapToBoss, type BossHazard, isWeakHit } from "../../sim/bosses/boss.ts";
import { CHARGE_SPEED, SWEEP_SPEED } from "../../sim/bosses/hazards.ts";
import { BULLET, CELL, type Point, TANK } from "../../sim/field.ts";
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
function hesitationOver({ x, y }: BossHazard, reactionTicks: number): number {
  return randomBelow(createRandom(31 * x + y), reactionTicks + 1);
}

/** A bullet does not spare a tank that it grazes. */
function withMargin(hazard: BossHazard): Area {
  return grown(hazard, hazard.kind === "gun" ? CELL / 4 : CELL / 10);
}

/** Ticks until marked ground is struck under a tank with its corner here, or `Infinity`. */
export function ticksToStrike({ hazards }: Boss, corner: Point): number {
  let least = Infinity;
  for (const hazard of hazards)
    if (catches(hazard, corner))
      least = Math.min(least, hazard.warningTicks - hazard.ageTicks + travelTicks(hazard, corner));
  return least;
}

/** A charge and a sweep start at one end of their mark, so a tank can run ahead of them. */
function travelTicks({ kind, dir, x, y, width, height }: BossHazard, corner: Point): number {
  if (kind !== "sweep" && kind !== "charge") return 0;
  const fromStart = {
    right: corner.x - x,
    down: corner.y - y,
    left: x + width - corner.x - TANK,
    up: y + height - corner.y - TANK,
  }[dir];
  return kind === "sweep"
    ? Math.max(fromStart - TANK, 0) / SWEEP_SPEED
    : Math.max(fromStart - CELL, 0) / CHARGE_SPEED;
}

/** From the muzzle to the boss if a shot would count, or else `Infinity`. */
export function gapToWeakPoint(boss: Boss, { x, y, dir }: Pose): number {
  const shot = { x: x + CELL + stepX(dir) * MUZZLE, y: y + CELL + stepY(dir) * MUZZLE, dir };
  if (!isWeakHit(boss, shot)) return Infinity;
  return gapToBoss(boss, shot.x - BULLET / 2, shot.y - BULLET / 2, BULLET, dir);
}
