import { Vector3 } from "three";
import { rgb } from "../../../engine/render/colour.ts";
import { type Effects, TRACK_STEP } from "../../../engine/render/effects.ts";
import { placementAt, type Placement } from "../../../engine/render/models.ts";
import { Shape } from "../../../engine/render/effects/sprites.ts";
import type { CloseUp } from "../../../engine/render/view.ts";
import { isBoss, isBossOrColossus } from "../sim/special-enemies/bosses.ts";
import type { DefenceState, Enemy } from "../sim/state.ts";
import { DetailBudget, thinningOf } from "./crowding.ts";
import { advance, beginGlide, type EnemyAnimation, place, startAnimation } from "./enemy-animation.ts";
import type { Bar, HealthBars } from "./health-bars.ts";
import { type DefenceModels, enemyModelOf, type SizedModel } from "./defence-models.ts";
import type { EnemiesOnLand } from "./land/enemies-on-land.ts";
import { FLIGHT_HEIGHT } from "./scale.ts";
import { isHidden } from "./special-enemies/hiding.ts";
import { poseStruck } from "./specialists/struck-pose.ts";

export const ICE = rgb("#7fdcff");
/** A slowed enemy drives on ice, and takes a little of its colour. Any more, and it would not be dark. */
const FROST = { colour: rgb("#14b4ff"), amount: 0.2 };

const MOST_LEAVING_TRACKS = 40;
/** So many bosses keep their detail in any crowd. */
const BOSSES_IN_FULL = 4;
/** A share of its length. Other enemies are taken to be square. */
const BOSS_WIDTH = 0.68;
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
      const animation = this.animations.get(enemy.id) ?? this.add(state, enemy);
      advance(animation, state, enemy);
      // Under a crowd the prints would only blacken the road.
      if (animation.lift === 0 && state.enemies.length <= MOST_LEAVING_TRACKS)
        this.leaveTracks(enemy, animation);
    }
    for (const { target } of state.towers) {
      const animation = this.animations.get(target);
      if (animation) animation.targetTick = state.tick;
    }
    if (this.animations.size === state.enemies.length) return;
    for (const id of this.animations.keys())
      if (this.animations.get(id)?.seenTick !== state.tick) this.animations.delete(id);
  }

  /** An enemy that a rollback has brought back shows at once. */
  correct(state: DefenceState): void {
    for (const enemy of state.enemies) {
      const known = this.animations.get(enemy.id);
      if (!known || !beginGlide(known, state, enemy)) this.add(state, enemy);
    }
  }

  private add(state: DefenceState, enemy: Enemy): EnemyAnimation {
    const animation = startAnimation(state, enemy);
    this.animations.set(enemy.id, animation);
    return animation;
  }

  private leaveTracks({ kind }: Enemy, { fromX, fromZ, x, z, heading }: EnemyAnimation): void {
    const halfWidth = 0.42 * (isBoss(kind) ? BOSS_WIDTH : 1) * this.models[kind].across;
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
    const { x, y, z, heading } = this.placementOf(enemy, blend, time);
    const { across, height } = this.modelOf(enemy);
    // From straight above height does not show, so the bar moves up the screen instead.
    const endOn = Math.abs(screenUp.x * Math.sin(heading) - screenUp.y * Math.cos(heading));
    const depth = across * (isBoss(enemy.kind) ? BOSS_WIDTH + (1 - BOSS_WIDTH) * endOn : 1);
    const rise = depth * (0.5 - 0.2 * tilt) + 0.2;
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
    place(placement, animation, enemy, blend, time);
    placement.tintAmount = enemy.slowPercent > 0 ? FROST.amount : 0;
    poseStruck(placement, enemy, time);
    return placement;
  }
}
