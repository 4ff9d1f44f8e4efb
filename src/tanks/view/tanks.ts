import { MathUtils } from "three";
import { rgb } from "../../render/colour.ts";
import type { Burst, Effects } from "../../render/effects.ts";
import { restingStance } from "../../render/models.ts";
import { Shape } from "../../render/sprites.ts";
import { stepX, stepY } from "../sim/direction.ts";
import type { TankEvent } from "../sim/events.ts";
import { Cell, cellAt } from "../sim/field.ts";
import { HITS, type Tank, type TankState } from "../sim/state.ts";
import { type Grass, grassCover } from "./grass.ts";
import { blendPose, createPuppet, followTank, type Puppet } from "./puppet.ts";
import type { TankModels } from "./tank-models.ts";

export const SHIELD_BLUE = rgb("#6fd8ff");
const WHITE = rgb("#ffffff");
const SHIELD_FADE_TICKS = 45;

const PUFF = { kind: "smoke", count: 1, spread: 0.3, outward: 1 } as const;
const DAMAGE_SMOKE: Burst = {
  ...PUFF,
  colours: [rgb("#6a6a70"), rgb("#47474d")],
  size: 0.34,
  life: 0.8,
  up: 2,
};
const SAND_DUST: Burst = { ...PUFF, colours: [rgb("#e0c992")], size: 0.3, life: 0.45, spread: 0.7, up: 1 };

/** The tanks, with all that lasts about them: arrival, shield, shadow, smoke and dust. */
export class Tanks {
  private readonly models: TankModels;
  private readonly effects: Effects;
  private readonly grass: Grass;
  private readonly puppets = new Map<number, Puppet>();
  private readonly stance = { ...restingStance(), opening: 0 };

  constructor(models: TankModels, effects: Effects, grass: Grass) {
    this.models = models;
    this.effects = effects;
    this.grass = grass;
  }

  reset(state: TankState): void {
    this.puppets.clear();
    for (const tank of state.tanks) this.puppets.set(tank.id, createPuppet(tank, state.cells));
  }

  observe(state: TankState, events: readonly TankEvent[], tick: number): void {
    for (const tank of state.tanks) {
      const puppet = this.puppets.get(tank.id) ?? createPuppet(tank, state.cells);
      this.puppets.set(tank.id, puppet);
      followTank(puppet, tank, state.cells);
      this.trail(state, tank, puppet, tick);
    }
    for (const event of events) {
      if (event.type === "tankDestroyed") this.puppets.delete(event.tank);
      if (event.type !== "fired" && event.type !== "tankDamaged") continue;
      const puppet = this.puppets.get(event.tank);
      if (puppet) puppet.now[event.type === "fired" ? "recoil" : "flash"] = 1;
    }
  }

  draw(state: TankState, blend: number, time: number): void {
    const { stance } = this;
    this.grass.open(0, 0, 0, 0);
    this.grass.open(1, 0, 0, 0);
    for (const tank of state.tanks) {
      const puppet = this.puppets.get(tank.id);
      if (!puppet) continue;
      blendPose(puppet, blend, stance);
      const cover = grassCover(state.cells, stance.x, stance.z, 0.95);
      if (tank.side === "player") {
        const seat = state.players.findIndex((player) => player.tankId === tank.id);
        this.grass.open(seat, stance.x, stance.z, MathUtils.smoothstep(stance.opening, 0, 1));
      } else if (cover === 1) continue;

      stance.scale = 1;
      if (tank.arrivalTicks > 0) this.drawArrival(1 - (tank.arrivalTicks - blend) / state.rules.arrivalTicks);
      if (stance.scale === 0) continue;
      this.models.tank(tank.kind, tank.hp).draw(stance);
      this.effects.ground
        .at(Shape.shadow, stance.x + 0.14, 0.025, stance.z + 0.18)
        .size(1.2 * stance.scale)
        .darken(0.55 * (1 - cover));
      if (tank.shieldTicks > 0) this.drawShield(tank.shieldTicks, time);
    }
  }

  private trail({ cells, outcome }: TankState, tank: Tank, { now }: Puppet, tick: number): void {
    const turn = tick + tank.id;
    const smoking = tank.hp < HITS[tank.kind] && turn % (tank.hp * 7) === 0;
    const driving = tank.moving && outcome === "playing" && turn % 4 === 0;
    if (!(smoking || driving) || grassCover(cells, now.x, now.z, 0.95) > 0) return;
    if (smoking) this.effects.burst(DAMAGE_SMOKE, now.x, 1.1, now.z);
    if (driving && cellAt(cells, Math.floor(now.x), Math.floor(now.z)) === Cell.sand) {
      this.effects.burst(SAND_DUST, now.x - stepX(tank.dir), 0.1, now.z - stepY(tank.dir));
    }
  }

  /** A twinkling star, from which the tank grows at the end. */
  private drawArrival(share: number): void {
    const { stance } = this;
    const { air, ground } = this.effects;
    const twinkle = 1.05 + 0.4 * Math.sin(share * 16);
    stance.scale = MathUtils.smoothstep(share, 0.6, 1);
    stance.flash = 1 - stance.scale * stance.scale;
    ground
      .at(Shape.ring, stance.x, 0.03, stance.z)
      .size(1.9 - share, undefined, 0.25)
      .light(SHIELD_BLUE, share);
    air
      .at(Shape.glow, stance.x, 0.6, stance.z)
      .size(1.9)
      .light(SHIELD_BLUE, 0.8 * stance.flash);
    air
      .at(Shape.star, stance.x, 0.6, stance.z)
      .size(1.3 * twinkle)
      .paint(WHITE, stance.flash);
  }

  /** A bubble with sparks that circle it. It flickers before it goes. */
  private drawShield(ticksLeft: number, time: number): void {
    const { x, z } = this.stance;
    const { air } = this.effects;
    const strength = ticksLeft > SHIELD_FADE_TICKS ? 1 : 0.55 + 0.4 * Math.sin(time * 18);
    air
      .at(Shape.ring, x, 0.55, z)
      .size(1.55, undefined, 0.3)
      .light(SHIELD_BLUE, 0.75 * strength);
    for (let spark = 0; spark < 3; spark++) {
      const angle = time * 5 + (spark * 2 * Math.PI) / 3;
      air
        .at(Shape.star, x + 1.42 * Math.cos(angle), 0.55, z + 1.42 * Math.sin(angle))
        .size(0.42)
        .light(WHITE, strength);
    }
  }
}
