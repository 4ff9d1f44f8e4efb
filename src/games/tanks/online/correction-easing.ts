import type { Effects } from "../../../engine/render/effects.ts";
import { stepX, stepY } from "../sim/direction.ts";
import { aboutTank, type TankEvent } from "../sim/events.ts";
import { CELL } from "../sim/field.ts";
import type { Bullet, Tank, TankState } from "../sim/state.ts";
import { showWreckOf } from "../view/impacts.ts";
import { createAnimation, type TankAnimation } from "../view/tank-animation.ts";
import type { TankModels } from "../view/tank-models.ts";
import { bulletCounterparts, tankCounterparts } from "./counterparts.ts";
import { Glides } from "./glides.ts";
import { UnconfirmedLosses } from "./unconfirmed-losses.ts";

/** Anything further would be seen to fly, and so leaps. */
const LONGEST_GLIDE = 4 * CELL;
const LONGEST_BULLET_GLIDE = 8 * CELL;

/** Takes a picture from a wrong guess to the truth. The view draws the state that this gives it. */
export class CorrectionEasing {
  private readonly effects: Effects;
  private readonly models: TankModels;
  private readonly animations: Map<number, TankAnimation>;
  private readonly glides = new Glides();
  private readonly losses = new UnconfirmedLosses();
  /** The tanks whose wrecks were taken back, as they were last seen. */
  private readonly spared = new Map<number, Tank>();
  private lastTick = -1;
  /** The guess has stopped short of the match's end, to wait for the server's word. */
  private standsStill = false;

  constructor(effects: Effects, models: TankModels, animations: Map<number, TankAnimation>) {
    this.effects = effects;
    this.models = models;
    this.animations = animations;
  }

  correct(before: TankState, after: TankState): void {
    this.glides.beginCorrection();
    this.correctTanks(this.losses.standingIn(before), this.losses.standingIn(after));
    this.losses.observe(after, []);
    if (before.boss && after.boss) this.glides.move(before.boss, after.boss, LONGEST_GLIDE);
    const bullets = bulletCounterparts(before, after);
    for (const bullet of after.bullets) {
      const was = bullets.get(bullet);
      if (was) this.glides.move(was, bullet, LONGEST_BULLET_GLIDE);
      else this.startAtMuzzle(bullet, after);
    }
    this.lastTick = after.tick;
  }

  /** Takes in a tick, and returns its state as it is to be shown. */
  observe(state: TankState, events: readonly TankEvent[]): TankState {
    this.standsStill = state.tick === this.lastTick;
    this.lastTick = state.tick;
    this.glides.tick();
    this.losses.observe(state, events);
    for (const tank of this.spared.values()) this.followSpared(tank, state, events);
    return this.shown(state, 1);
  }

  shown(played: TankState, blend: number): TankState {
    const state = this.losses.standingIn(played);
    const { glides, standsStill } = this;
    if (glides.isEmpty && !standsStill) return state;
    return {
      ...state,
      tanks: state.tanks.map((tank) => glides.shown(tank, blend)),
      // A bullet is drawn back along its way, which would make one that stands still tremble.
      bullets: state.bullets.map((bullet) =>
        glides.shown(standsStill ? { ...bullet, speed: 0 } : bullet, blend),
      ),
      ...(state.boss && { boss: glides.shown(state.boss, blend) }),
    };
  }

  private correctTanks(before: TankState, after: TankState): void {
    const { animations, glides } = this;
    const tanks = tankCounterparts(before, after);
    const former = new Map(animations);
    animations.clear();
    for (const tank of after.tanks) {
      const was = tanks.get(tank);
      const kept = was && glides.move(was, tank, LONGEST_GLIDE) ? former.get(was.id) : undefined;
      animations.set(tank.id, kept ?? createAnimation(tank, after.cells));
      if (was?.id !== tank.id && this.effects.withdraw(tank.id)) this.spared.set(tank.id, tank);
    }
  }

  /** A shot that is heard of late leaves its barrel, and catches up. */
  private startAtMuzzle(bullet: Bullet, { tanks }: TankState): void {
    const owner = tanks.find(({ id }) => id === bullet.owner);
    if (!owner) return;
    const { x, y } = this.glides.shown(owner);
    const [east, south] = [stepX(bullet.dir), stepY(bullet.dir)];
    const flown = (bullet.x - x - CELL) * east + (bullet.y - y - CELL) * south - CELL;
    const muzzle = { x: bullet.x - east * flown, y: bullet.y - south * flown };
    if (flown > 0) this.glides.start(muzzle, bullet, LONGEST_BULLET_GLIDE);
  }

  /** If its end was only put off, that is not told again. It has had its explosion, but needs its wreck back. */
  private followSpared(last: Tank, state: TankState, events: readonly TankEvent[]): void {
    const tank = state.tanks.find(({ id }) => id === last.id);
    if (tank) {
      this.spared.set(tank.id, tank);
      return;
    }
    this.spared.delete(last.id);
    if (!events.some((event) => event.type === "tankDestroyed" && event.tank === last.id))
      showWreckOf(this.effects, this.models, state, aboutTank(state.tick, last));
  }
}
