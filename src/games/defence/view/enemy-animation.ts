// How an enemy is drawn to move between the places that the rules give it.
import { MathUtils } from "three";
import { headingAlong, swing } from "../../../engine/render/heading.ts";
import type { Placement } from "../../../engine/render/models.ts";
import { routeOf } from "../sim/enemies.ts";
import { isBoss } from "../sim/special-enemies/bosses.ts";
import type { DefenceState, Enemy } from "../sim/state.ts";
import { FLIGHT_HEIGHT, SIM_SCALE } from "./scale.ts";
import { isHidden } from "./special-enemies/hiding.ts";
import { ticksSinceThrown } from "./specialists/struck-pose.ts";

export interface EnemyAnimation {
  /** Where it was a tick ago, and where it is. */
  fromX: number;
  fromZ: number;
  fromHeading: number;
  x: number;
  z: number;
  heading: number;
  /** How far it is drawn from its place, while it glides there after a rollback or a throw. */
  offX: number;
  offZ: number;
  /** From 0, on the ground, to 1, at the height of flight. */
  fromLift: number;
  lift: number;
  /** From 0, hidden, to 1. */
  shown: number;
  hp: number;
  flash: number;
  seenTick: number;
  /** The last tick at which a tower aimed at it. */
  targetTick: number;
}

/** The share of that way which is left after each tick. */
const GLIDE = 0.88;
/** Further off than this, in world units, it is not the enemy that had its id before the rollback. */
const LONGEST_GLIDE = 4;
/** The ticks that it takes to come down or go up, and to show or hide. */
export const BOSS_DESCENT_TICKS = 60;
const DESCENT_TICKS = 16;
const CLIMB_TICKS = 36;
const SHOWING_TICKS = 8;
/** A dish turns more slowly than the wheels under it. */
const DISH_TURN = 0.15;

const pose = { x: 0, z: 0, ahead: 0 };

export function startAnimation(state: DefenceState, enemy: Enemy): EnemyAnimation {
  const { x, z, ahead: heading } = poseOf(state, enemy);
  const lift = Number(enemy.flies);
  return {
    fromX: x,
    fromZ: z,
    fromHeading: heading,
    x,
    z,
    heading,
    offX: 0,
    offZ: 0,
    fromLift: lift,
    lift,
    shown: Number(!isHidden(state, enemy)),
    hp: enemy.hp,
    flash: 0,
    seenTick: 0,
    targetTick: -1,
  };
}

/** Takes in one tick. */
export function advance(animation: EnemyAnimation, state: DefenceState, enemy: Enemy): void {
  const { x, z, ahead } = poseOf(state, enemy, animation.heading);
  animation.fromX = animation.x;
  animation.fromZ = animation.z;
  animation.fromHeading = animation.heading;
  if (ticksSinceThrown(enemy, state.tick) === 0 && animation.seenTick !== state.tick) {
    animation.offX = animation.x - x;
    animation.offZ = animation.z - z;
  }
  animation.x = x + (animation.offX *= GLIDE);
  animation.z = z + (animation.offZ *= GLIDE);
  animation.heading = swing(animation.heading, ahead, 0.2);
  animation.fromLift = animation.lift;
  const descentTicks = isBoss(enemy.kind) ? BOSS_DESCENT_TICKS : DESCENT_TICKS;
  animation.lift = stepTowards(animation.lift, enemy.flies, enemy.flies ? CLIMB_TICKS : descentTicks);
  animation.shown = stepTowards(animation.shown, !isHidden(state, enemy), SHOWING_TICKS);
  // A scratch barely shows, or a tank under rapid fire would be white all the time.
  animation.flash = Math.min(
    0.7,
    0.75 * animation.flash + (3 * Math.max(0, animation.hp - enemy.hp)) / enemy.fullHp,
  );
  animation.hp = enemy.hp;
  animation.seenTick = state.tick;
}

/** After a rollback it stays where it is drawn, and then glides. Returns false if it is too far off for that. */
export function beginGlide(animation: EnemyAnimation, state: DefenceState, enemy: Enemy): boolean {
  const { x, z } = poseOf(state, enemy, animation.heading);
  animation.offX = animation.x - x;
  animation.offZ = animation.z - z;
  return Math.hypot(animation.offX, animation.offZ) <= LONGEST_GLIDE;
}

/** Sets all of a placement but its tint. */
export function place(
  placement: Placement,
  animation: EnemyAnimation,
  enemy: Enemy,
  blend: number,
  time: number,
): void {
  placement.x = MathUtils.lerp(animation.fromX, animation.x, blend);
  placement.z = MathUtils.lerp(animation.fromZ, animation.z, blend);
  const lift = MathUtils.lerp(animation.fromLift, animation.lift, blend);
  // It falls ever faster.
  placement.y = lift && lift * (2 - lift) * (FLIGHT_HEIGHT + 0.08 * Math.sin(time * 3 + enemy.id));
  placement.heading = MathUtils.lerp(animation.fromHeading, animation.heading, blend);
  placement.travel = enemy.flies ? 2 * time + enemy.id : enemy.distance / SIM_SCALE;
  if (enemy.kind === "jammer") placement.travel *= DISH_TURN;
  // No two neighbours are quite the same size, or where they overlap their roofs would flicker.
  placement.scale = Math.min(1, 0.4 + enemy.distance / SIM_SCALE) * (1 - 0.012 * (enemy.id % 5));
  placement.scale *= Math.sqrt(animation.shown);
  placement.flash = Math.max(animation.flash, 1 - animation.shown);
}

function poseOf(state: DefenceState, enemy: Enemy, heading?: number): typeof pose {
  const leg = routeOf(state, enemy).legs[enemy.leg];
  pose.ahead = leg ? headingAlong(leg.east, leg.south) : 0;
  // A swarm spreads across the road, or it would look like one long worm.
  const aside = enemy.kind === "mite" ? 0.4 * ((enemy.id % 3) - 1) : 0;
  pose.x = enemy.x / SIM_SCALE + aside * Math.cos(heading ?? pose.ahead);
  pose.z = enemy.y / SIM_SCALE + aside * Math.sin(heading ?? pose.ahead);
  return pose;
}

/** One tick's step of a share that takes so many ticks to go between 0 and 1. */
function stepTowards(share: number, isRising: boolean, ticks: number): number {
  return MathUtils.clamp(share + (isRising ? 1 : -1) / ticks, 0, 1);
}
