import { Vector2 } from "three";
import { createRandom, pick, randomBetween } from "../core/random.ts";
import { TICKS_PER_SECOND } from "../core/simulation.ts";
import { type Rgb, rgb } from "./colour.ts";
import type { Lighting } from "./scene/lighting.ts";
import { explosionOf, FIREBALL } from "./effects/explosion.ts";
import { type Burst, Particles } from "./effects/particles.ts";
import { Shape, Sprites } from "./effects/sprites.ts";
import { type Voxel, VOXELS } from "./voxels.ts";

export const FLAME = rgb("#ff9a2e");
export const WHITE_HOT = rgb("#fff3c4");
/** Lighter than the classic black floor, and darker than any other. */
const TRACK_COLOUR = rgb("#1c1a18");
const TRACK_SECONDS = 3;
export const TRACK_STEP = 0.56;

/** No effect outlasts this, so a view that has observed this long looks as if it had seen everything. */
export const LONGEST_EFFECT_SECONDS = 8;

export type { Burst };

interface Timed {
  readonly owner: number;
  readonly born: number;
  readonly life: number;
  /** `share` runs from 0 to 1 over its life. */
  readonly draw: (share: number) => void;
}

/** One-off effects: debris, fire, flashes, marks on the ground and the camera's shake. */
export class Effects {
  /** Marks on the ground, fire and smoke. Walls hide them, and they never hide a model. */
  readonly ground: Sprites;
  readonly air = new Sprites(6144);
  /** The way along the ground, east and south, that is up the screen. */
  readonly screenUp = new Vector2(0, -1);
  readonly particles = new Particles();
  /** Whether the picture being drawn does without flashes. */
  calm = false;
  /** What starts while this is set can be withdrawn by it. */
  owner = 0;
  private readonly details: boolean;
  private readonly lighting: Lighting | undefined;
  private timed: Timed[] = [];
  private random = createRandom(0);
  private now = 0;
  private shakeStrength = 0;

  constructor(width: number, depth: number, details = false, lighting?: Lighting) {
    this.details = details;
    this.lighting = lighting;
    this.ground = new Sprites(3072, [width, depth]);
  }

  reset(): void {
    this.particles.clear();
    this.timed = [];
    this.shakeStrength = 0;
  }

  /** Starts a tick. Its randomness depends on the tick alone, so a seek shows the same debris. */
  beginTick(tick: number): void {
    // Pictures blend from the tick before, and an effect should be in the first of them.
    this.now = (tick - 1) / TICKS_PER_SECOND;
    this.random = createRandom(Math.imul(tick, 0x2c1b3c6d));
    this.shakeStrength = this.shakeStrength < 0.015 ? 0 : this.shakeStrength * 0.86;
    this.particles.expire(this.now);
    let kept = 0;
    this.timed.forEach((effect) => {
      if (this.now < effect.born + effect.life) this.timed[kept++] = effect;
    });
    this.timed.length = kept;
  }

  /** For what a wrong guess has started. Particles that are in the air fly on. Returns whether there was any. */
  withdraw(owner: number): boolean {
    const { length } = this.timed;
    this.timed = this.timed.filter((effect) => effect.owner !== owner);
    this.particles.withdraw(owner, this.now);
    return this.timed.length < length;
  }

  /** Calls `draw` in every frame for `life` seconds. */
  during(life: number, draw: Timed["draw"]): void {
    this.timed.push({ owner: this.owner, born: this.now, life, draw });
  }

  burst(burst: Burst, x: number, y: number, z: number, pushEast = 0, pushSouth = 0): void {
    for (let index = 0; index < burst.count; index++) {
      const angle = this.between(0, 2 * Math.PI);
      const reach = this.between(0.25, 1);
      const east = Math.cos(angle) * reach;
      const south = Math.sin(angle) * reach;
      this.particles.add({
        owner: this.owner,
        kind: burst.kind,
        born: this.now + this.between(0, burst.delay ?? 0),
        life: burst.life * this.between(0.7, 1),
        x: x + east * burst.spread,
        y,
        z: z + south * burst.spread,
        east: east * burst.outward + pushEast * reach,
        up: burst.up * this.between(0.4, 1),
        south: south * burst.outward + pushSouth * reach,
        size: burst.size * this.between(0.6, 1),
        colour: pick(this.random, burst.colours),
      });
    }
  }

  /** Breaks a model into some of its own voxels. */
  shatter(voxels: readonly Voxel[], count: number, x: number, z: number, heading: number): void {
    const [cos, sin] = [Math.cos(heading) / VOXELS, Math.sin(heading) / VOXELS];
    for (let index = 0; index < count; index++) {
      const voxel = pick(this.random, voxels);
      const east = voxel.x * cos - voxel.z * sin;
      const south = voxel.x * sin + voxel.z * cos;
      const force = this.between(3, 9);
      this.particles.add({
        owner: this.owner,
        kind: "debris",
        born: this.now,
        life: this.between(0.9, 1.5),
        x: x + east,
        y: voxel.y / VOXELS,
        z: z + south,
        east: east * force,
        up: this.between(4, 12),
        south: south * force,
        size: this.between(0.14, 0.32),
        colour: voxel.colour,
      });
    }
  }

  /** A flash, a fireball, a ring along the ground, smoke and a scorch mark. `size` 1 suits a tank. */
  explode(x: number, z: number, size: number): void {
    for (const layer of explosionOf(size)) this.burst(layer, x, 0.6, z);
    this.flash(x, 0.8, z, 2.4 * size, WHITE_HOT, 0.12);
    this.twinkle(x, 0.8, z, 3.4 * size, 0.1);
    this.ripple(x, z, 4.2 * size, WHITE_HOT, 0.45);
    this.during(0.8, (share) => {
      const strength = (this.calm ? 0.3 * Math.min(1, share * 6) : 0.55) * (1 - share) * (1 - share);
      this.glow(x, 0.8, z, 4 * size, FLAME, strength);
    });
    this.scorch(x, z, size);
  }

  /** A small ball of fire, cheap enough for a crowd. */
  pop(x: number, z: number, size: number): void {
    this.burst(
      { ...FIREBALL, count: 3, size: size * 0.9, spread: size / 2, outward: 4 * size, life: 0.5 },
      x,
      0.4,
      z,
    );
  }

  flash(x: number, y: number, z: number, radius: number, colour: Rgb, life: number): void {
    this.during(life, (share) => {
      if (!this.calm) this.glow(x, y, z, radius, colour, 0.9 * (1 - share));
    });
  }

  /** For this frame only. Where there is lighting, it also lights what is round it. */
  glow(x: number, y: number, z: number, radius: number, colour: Rgb, strength: number): void {
    this.air.at(Shape.glow, x, y, z).size(radius).light(colour, strength);
    this.lighting?.addLight(x, y + 0.3, z, 1.7 * radius + 1.6, colour, 1.5 * strength);
  }

  /** One print of a pair of tracks. Prints join up when they are `TRACK_STEP` of `halfWidth` apart. */
  track(x: number, z: number, heading: number, halfWidth: number): void {
    if (!this.details) return;
    this.during(TRACK_SECONDS, (share) =>
      this.ground
        .at(Shape.tracks, x, 0.01, z)
        .size(halfWidth, halfWidth, heading)
        .paint(TRACK_COLOUR, 0.5 * (1 - share * share)),
    );
  }

  twinkle(x: number, y: number, z: number, size: number, life: number): void {
    this.during(life, (share) => {
      if (this.calm) return;
      this.air
        .at(Shape.star, x, y, z)
        .size(size * (1 - 0.6 * share))
        .light(WHITE_HOT, 1 - share * share);
    });
  }

  /** A ring that spreads over the ground to `radius`, and fades. When calm, the wider it is the fainter. */
  ripple(x: number, z: number, radius: number, colour: Rgb, life: number): void {
    this.during(life, (share) => {
      this.ground
        .at(Shape.ring, x, 0.03, z)
        .size(radius * (0.3 + 0.7 * Math.sqrt(share)), undefined, 0.25)
        .light(colour, (this.calm ? Math.min(0.2, 0.6 / radius) : 0.55) * (1 - share));
    });
  }

  /** A number that floats up and fades. */
  float(text: string, x: number, z: number, colour: Rgb, pixel = 0.14): void {
    this.during(1.2, (share) => {
      const opacity = Math.max(0, Math.min(1, share * 8 - 1.5, 4 - 4 * share));
      const { x: east, y: south } = this.screenUp;
      const rise = 1 + 1.1 * Math.sqrt(share);
      this.air.write(text, x + east * rise, 1.4, z + south * rise, pixel, colour, opacity);
    });
  }

  shake(strength: number): void {
    this.shakeStrength = Math.max(this.shakeStrength, strength);
  }

  /** How far the shake has moved the camera along one axis, in world units. */
  shakeAt(time: number, axis: "x" | "z"): number {
    return this.shakeStrength * Math.sin(time * (axis === "x" ? 71 : 89));
  }

  /** Sprites listed before this call lie under the effects, and those listed after it over them. */
  draw(time: number): void {
    this.timed.forEach(({ born, life, draw }) => {
      if (time < born + life) draw(Math.max(0, time - born) / life);
    });
    this.particles.draw(time, this.calm, this.ground);
  }

  flush(): void {
    this.particles.batch.flush();
    this.ground.flush();
    this.air.flush();
  }

  private scorch(x: number, z: number, size: number): void {
    const seed = Math.floor(this.between(0, 500));
    this.during(LONGEST_EFFECT_SECONDS / (this.details ? 1 : 2), (share) =>
      this.ground
        .at(Shape.scorch, x, 0.015, z)
        .size(1.8 * size, undefined, seed)
        .darken(0.7 * Math.min(1, 3 - 3 * share)),
    );
  }

  /** A random number, from this tick's own series. */
  between(low: number, high: number): number {
    return randomBetween(this.random, low, high);
  }
}
