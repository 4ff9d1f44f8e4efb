import { MathUtils, Vector3 } from "three";
import { rgb } from "../../../engine/render/colour.ts";
import { type Effects, TRACK_STEP } from "../../../engine/render/effects.ts";
import { headingAlong, swing } from "../../../engine/render/heading.ts";
import { placementAt, type Placement } from "../../../engine/render/models.ts";
import { Shape } from "../../../engine/render/effects/sprites.ts";
import type { CloseUp } from "../../../engine/render/view.ts";
import { routeOf } from "../sim/enemies.ts";
import { isBoss, isBossOrColossus } from "../sim/special-enemies/bosses.ts";
import type { DefenceState, Enemy } from "../sim/state.ts";
import { DetailBudget, thinningOf } from "./crowding.ts";
import type { Bar, HealthBars } from "./health-bars.ts";
import { type DefenceModels, enemyModelOf, type SizedModel } from "./defence-models.ts";
import type { EnemiesOnLand } from "./land/enemies-on-land.ts";
import { SIM_SCALE, FLIGHT_HEIGHT } from "./scale.ts";
import { isHidden } from "./special-enemies/hiding.ts";
import { poseStruck, ticksSinceThrown } from "./specialists/struck-pose.ts";

export const ICE = rgb("#7fdcff");
/** A slowed enemy drives on ice, and takes a little of its colour. Any more, and it would not be dark. */
const FROST = { colour: rgb("#14b4ff"), amount: 0.2 };

interface EnemyAnimation {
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
const MOST_LEAVING_TRACKS = 40;
/** The ticks that it takes to come down or go up, and to show or hide. */
export const BOSS_DESCENT_TICKS = 60;
const DESCENT_TICKS = 16;
const CLIMB_TICKS = 36;
const SHOWING_TICKS = 8;
/** So many bosses keep their detail in any crowd. */
const BOSSES_IN_FULL = 4;
/** A dish turns more slowly than the wheels under it. */
const DISH_TURN = 0.15;
/** The order in which health bars get their places. */
const [BOSS, TARGETED, HURT, UNHURT] = [0, 1, 2, 3];
/** Above this share of its health, a bar looks full. */
const SCRATCHED = 0.98;

/** The enemies on the field, with their shadows and health bars. */
export class EnemyMeshes {
  /** Set by a view that has land. */
  onLand: EnemiesOnLand | undefined;
  private readonly models: DefenceModels;
  private readonly effects: Effects;
  private readonly animations = new Map<number, EnemyAnimation>();
  private readonly detail: DetailBudget;
  private readonly placement = { ...placementAt(), tint: FROST.colour };
  private readonly pose = { x: 0, z: 0, ahead: 0 };
  private readonly bar: Bar = { at: new Vector3(), width: 0, share: 0 };

  constructor(models: DefenceModels, effects: Effects, detail = new DetailBudget()) {
    this.detail = detail;
    this.models = models;
    this.effects = effects;
  }

  reset(state: DefenceState): void {
    this.animations.clear();
    this.observe(state);
  }

  headingOf(id: number, otherwise = 0): number {
    return this.animations.get(id)?.heading ?? otherwise;
  }

  /** How high it was last drawn. */
  heightOf(id: number): number {
    return FLIGHT_HEIGHT * (this.animations.get(id)?.lift ?? 0);
  }

  /** A boss that is coming down keeps the look that it flew with, until it touches the ground. */
  modelOf({ id, kind, flies, status }: Enemy): SizedModel {
    const phase = status?.phase ?? 0;
    return enemyModelOf(this.models, kind, phase > 0 && !flies && this.heightOf(id) > 0 ? phase - 1 : phase);
  }

  observe(state: DefenceState): void {
    for (const enemy of state.enemies) {
      const { x, z, ahead } = this.poseOf(state, enemy);
      const animation = this.animations.get(enemy.id) ?? this.add(state, enemy, x, z, ahead);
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
      // Under a crowd the prints would only blacken the road.
      if (animation.lift === 0 && state.enemies.length <= MOST_LEAVING_TRACKS)
        this.leaveTracks(enemy, animation);
      // A scratch barely shows, or a tank under rapid fire would be white all the time.
      animation.flash = Math.min(
        0.7,
        0.75 * animation.flash + (3 * Math.max(0, animation.hp - enemy.hp)) / enemy.fullHp,
      );
      animation.hp = enemy.hp;
      animation.seenTick = state.tick;
    }
    for (const { target } of state.towers) {
      const animation = this.animations.get(target);
      if (animation) animation.targetTick = state.tick;
    }
    if (this.animations.size === state.enemies.length) return;
    for (const id of this.animations.keys())
      if (this.animations.get(id)?.seenTick !== state.tick) this.animations.delete(id);
  }

  /** An enemy that a rollback has moved stays where it is drawn, and then glides. One that it has brought back shows at once. */
  correct(state: DefenceState): void {
    for (const enemy of state.enemies) {
      const { x, z, ahead } = this.poseOf(state, enemy);
      const known = this.animations.get(enemy.id);
      const isSame = known && Math.hypot(known.x - x, known.z - z) <= LONGEST_GLIDE;
      const animation = isSame ? known : this.add(state, enemy, x, z, ahead);
      animation.offX = animation.x - x;
      animation.offZ = animation.z - z;
    }
  }

  private poseOf(state: DefenceState, enemy: Enemy): { x: number; z: number; ahead: number } {
    const { pose } = this;
    const leg = routeOf(state, enemy).legs[enemy.leg];
    pose.ahead = leg ? headingAlong(leg.east, leg.south) : 0;
    // A swarm spreads across the road, or it would look like one long worm.
    const aside = enemy.kind === "mite" ? 0.4 * ((enemy.id % 3) - 1) : 0;
    const across = this.headingOf(enemy.id, pose.ahead);
    pose.x = enemy.x / SIM_SCALE + aside * Math.cos(across);
    pose.z = enemy.y / SIM_SCALE + aside * Math.sin(across);
    return pose;
  }

  private add(state: DefenceState, enemy: Enemy, x: number, z: number, heading: number): EnemyAnimation {
    const { id, hp, flies } = enemy;
    const animation = {
      fromX: x,
      fromZ: z,
      fromHeading: heading,
      x,
      z,
      heading,
      offX: 0,
      offZ: 0,
      fromLift: Number(flies),
      lift: Number(flies),
      shown: Number(!isHidden(state, enemy)),
      hp,
      flash: 0,
      seenTick: 0,
      targetTick: -1,
    };
    this.animations.set(id, animation);
    return animation;
  }

  private leaveTracks({ kind }: Enemy, { fromX, fromZ, x, z, heading }: EnemyAnimation): void {
    const halfWidth = (isBoss(kind) ? 0.3 : 0.42) * this.models[kind].across;
    const east = Math.sin(heading) / (TRACK_STEP * halfWidth);
    const south = -Math.cos(heading) / (TRACK_STEP * halfWidth);
    if (kind !== "mite" && Math.floor(x * east + z * south) !== Math.floor(fromX * east + fromZ * south))
      this.effects.track(x, z, heading, halfWidth);
  }

  draw({ enemies }: DefenceState, blend: number, time: number, closeUp?: CloseUp): void {
    this.detail.beginFrame(enemies.length, closeUp);
    let bosses = 0;
    for (const enemy of enemies) {
      const placement = this.placementOf(enemy, blend, time);
      if (placement.scale === 0) continue;
      const model = this.modelOf(enemy);
      if (this.onLand?.place(enemy, placement, model) === false) continue;
      if (!(isBoss(enemy.kind) && bosses++ < BOSSES_IN_FULL) && !this.detail.spendOn(placement)) {
        model.drawPlain(placement);
        continue;
      }
      model.draw(placement);
      if (enemy.slowPercent > 0)
        this.effects.ground
          .at(Shape.disc, placement.x, 0.03, placement.z)
          .size(0.5 * model.across + 0.35, undefined, 0.15)
          .paint(FROST.colour, 0.7);
      const drop = 0.1 + (0.5 * this.heightOf(enemy.id)) / FLIGHT_HEIGHT;
      this.effects.ground
        .at(Shape.disc, placement.x + drop, 0.025, placement.z + drop)
        .size(0.55 * model.across * placement.scale, undefined, 0.5)
        .darken(0.3);
    }
  }

  /** Where there is not room for every bar, the ones that say the most come first. A crowd has no full ones. */
  drawHealth(bars: HealthBars, state: DefenceState, blend: number, time: number, tilt: number): void {
    const { bar } = this;
    bars.clear();
    const lastRank = thinningOf(state) > 1 ? HURT : UNHURT;
    for (let rank = 0; rank <= lastRank; rank++) {
      for (const enemy of state.enemies) {
        if (this.rankOf(enemy, state.tick) !== rank) continue;
        if (enemy.status?.inTunnel || isHidden(state, enemy)) continue;
        this.placeAbove(enemy, blend, time, tilt, bar.at);
        bar.width = this.modelOf(enemy).across;
        bar.share = enemy.hp / enemy.fullHp;
        bars.add(bar, rank <= TARGETED);
      }
    }
  }

  /** Puts `point` where the middle of its health bar goes. */
  placeAbove(enemy: Enemy, blend: number, time: number, tilt: number, point: Vector3): Vector3 {
    const { screenUp } = this.effects;
    const { x, y, z } = this.placementOf(enemy, blend, time);
    const { across, height } = this.modelOf(enemy);
    // From straight above height does not show, so the bar moves up the screen instead.
    const rise = across * (0.5 - 0.2 * tilt) + 0.2;
    return point.set(x + screenUp.x * rise, y + height, z + screenUp.y * rise);
  }

  private rankOf({ id, kind, hp, fullHp }: Enemy, tick: number): number {
    if (hp > SCRATCHED * fullHp) return UNHURT;
    if (isBossOrColossus(kind)) return BOSS;
    return this.animations.get(id)?.targetTick === tick ? TARGETED : HURT;
  }

  /** Where it is drawn. Every call returns the same object. */
  placementOf(enemy: Enemy, blend: number, time: number): Placement {
    const { placement } = this;
    const animation = this.animations.get(enemy.id);
    if (!animation) return placement;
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
    placement.tintAmount = enemy.slowPercent > 0 ? FROST.amount : 0;
    poseStruck(placement, enemy, time);
    return placement;
  }
}

/** One tick's step of a share that takes so many ticks to go between 0 and 1. */
function stepTowards(share: number, isRising: boolean, ticks: number): number {
  return MathUtils.clamp(share + (isRising ? 1 : -1) / ticks, 0, 1);
}
