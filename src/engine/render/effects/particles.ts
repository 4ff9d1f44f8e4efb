import { MathUtils, ShaderMaterial } from "three";
import { Batch } from "../mesh/batch.ts";
import type { Rgb } from "../colour.ts";
import { PROJECT, SUNLIGHT } from "../mesh/glsl.ts";
import type { ShaderMesh } from "../mesh/shader-mesh.ts";
import { FACES, Quads } from "../mesh/quads.ts";
import type { Sprites } from "./sprites.ts";

/** A small cube, or a puff. Times are in seconds and speeds in world units a second. */
export interface Particle {
  readonly owner: number;
  /** Debris tumbles and bounces, a spark does so glowing, fire swells and cools, smoke drifts up. */
  readonly kind: "debris" | "spark" | "fire" | "smoke";
  readonly born: number;
  readonly life: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly east: number;
  readonly up: number;
  readonly south: number;
  readonly size: number;
  readonly colour: Rgb;
}

/** A handful of particles thrown from one point. Each one's speed, size and life vary about these. */
export interface Burst {
  readonly kind: Particle["kind"];
  readonly count: number;
  /** Fire takes its colours from its heat, and this is the soot that it cools to. */
  readonly colours: readonly Rgb[];
  readonly size: number;
  readonly life: number;
  /** How far from the point they start. */
  readonly spread: number;
  readonly outward: number;
  readonly up: number;
  readonly delay?: number;
}

const CAPACITY = 700;
const SMOKE_OPACITY = 0.55;
const GRAVITY = 30;
const BOUNCE = 0.42;

const vertexShader = /* glsl */ `
  attribute vec4 place, pose, tint;
  varying vec3 vColour;
  ${PROJECT} ${SUNLIGHT}
  vec3 tumble(vec3 point) {
    vec2 c = cos(pose.xy), s = sin(pose.xy);
    point.yz = mat2(c.x, s.x, -s.x, c.x) * point.yz;
    point.xz = mat2(c.y, s.y, -s.y, c.y) * point.xz;
    return point;
  }
  void main() {
    vColour = tint.rgb * mix(sunlight(tumble(normal)) + 0.08, 1.0, tint.a);
    gl_Position = project(place.xyz + tumble(position * vec3(1.0, pose.zw)) * place.w);
  }
`;

const fragmentShader = /* glsl */ `
  varying vec3 vColour;
  void main() { gl_FragColor = vec4(vColour, 1.0); }
`;

/** Every particle's place is a formula of its age, so any frame rate shows the same flight. */
export class Particles {
  readonly mesh: ShaderMesh;
  /** A cube's pose is how far it has tumbled about x and y, then its height and depth over its width. */
  readonly batch: Batch;
  private live: Particle[] = [];

  constructor() {
    const cube = new Quads().addBox(Object.values(FACES), [-0.5, -0.5, -0.5], [1, 1, 1]).build();
    this.batch = new Batch(cube, new ShaderMaterial({ vertexShader, fragmentShader }), CAPACITY);
    this.mesh = this.batch.mesh;
  }

  add(particle: Particle): void {
    if (this.live.length < CAPACITY) this.live.push(particle);
  }

  /** Drops what has faded by `time`. */
  expire(time: number): void {
    let kept = 0;
    for (const particle of this.live) if (time < particle.born + particle.life) this.live[kept++] = particle;
    this.live.length = kept;
  }

  withdraw(owner: number, time: number): void {
    this.live = this.live.filter((particle) => particle.owner !== owner || particle.born <= time);
  }

  clear(): void {
    this.live = [];
  }

  /** When `calm`, fire starts orange instead of white. */
  draw(time: number, calm: boolean, puffs: Sprites): void {
    const { live } = this;
    for (let at = 0, particle = live[0]; particle; particle = live[++at]) {
      const age = time - particle.born;
      if (age < 0 || age >= particle.life) continue;
      if (particle.kind === "debris" || particle.kind === "spark") this.drawFalling(particle, age);
      else drawRising(puffs, particle, age, calm);
    }
  }

  private drawFalling({ kind, life, x, y, z, east, up, south, size, colour }: Particle, age: number): void {
    const coast = (1 - Math.exp(-2.6 * age)) / 2.6;
    const left = 1 - MathUtils.smoothstep(age / life, 0.55, 1);
    const light = kind === "spark" ? 1 : 0.55 + 0.45 * left;
    this.batch
      .place(x + east * coast, bounceHeight(y, up, age) + (size * left) / 2, z + south * coast, size * left)
      .pose(south * coast * 5, east * coast * 5, 1, 1)
      .tint(colour[0] * light, colour[1] * light, colour[2] * light, kind === "spark" ? 1 : 0);
  }
}

function drawRising(puffs: Sprites, particle: Particle, age: number, calm: boolean): void {
  const { kind, life, x, y, z, east, up, south, size, colour } = particle;
  const share = age / life;
  const coast = (1 - Math.exp(-7 * age)) / 7;
  const isFire = kind === "fire";
  const radius =
    size * (isFire ? Math.min(0.45 + 4 * share, 0.85 + 0.25 * share) : 0.45 + 0.75 * Math.sqrt(share));
  // Those that are thrown far cool first.
  const cooling = Math.max(0, 1 - (1.1 + 0.07 * Math.abs(east) + 0.07 * Math.abs(south)) * share);
  const heat = isFire ? (calm ? 0.55 * cooling : 1.2 * cooling * Math.sqrt(cooling)) : 0;
  const worn = MathUtils.smoothstep(share, 0.5, 1.05);
  puffs
    .puff(x + east * coast, y + up * age, z + south * coast, radius, heat, worn, size * 997)
    .paint(colour, isFire ? 1 : SMOKE_OPACITY * Math.min(1, share * 8));
}

/** The height of a thing that was thrown up from `height` at the speed `up`. */
export function bounceHeight(height: number, up: number, age: number): number {
  let speed = Math.sqrt(up * up + 2 * GRAVITY * height);
  // Measured from when a throw from the ground would have begun.
  let time = age + (speed - up) / GRAVITY;
  for (let bounce = 0; bounce < 4; bounce++) {
    const flight = (2 * speed) / GRAVITY;
    if (time < flight) return time * (speed - (GRAVITY * time) / 2);
    time -= flight;
    speed *= BOUNCE;
  }
  return 0;
}
