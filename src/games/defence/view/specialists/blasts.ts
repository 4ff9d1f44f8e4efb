// What a specialist's shot throws up where it lands.
import type { Vector3 } from "three";
import { type Rgb, rgb } from "../../../../engine/render/colour.ts";
import { type Burst, type Effects, FLAME, WHITE_HOT } from "../../../../engine/render/effects.ts";
import { POP, SPARKS } from "../../../../engine/render/effects/bursts.ts";
import { Shape } from "../../../../engine/render/effects/sprites.ts";
import type { SpecialistName } from "../../sim/specialists/table.ts";
import { CORE, MUZZLES } from "../shots.ts";
import { STEEL } from "./shot-looks.ts";

const ICE = MUZZLES.glacier.colour;
const SCRAPS: Burst = { ...SPARKS, count: 2, colours: [STEEL, WHITE_HOT], size: 0.15 };
const EMBERS: Burst = { ...POP, count: 3, size: 0.6, life: 0.45, spread: 0.7 };
const DIRT: Burst = {
  ...SPARKS,
  kind: "debris",
  count: 8,
  colours: [rgb("#8a6a48"), rgb("#c9a878")],
  size: 0.2,
  life: 0.7,
  up: 11,
};
const DUST: Burst = {
  ...POP,
  kind: "smoke",
  count: 10,
  colours: [rgb("#d9ccb4")],
  life: 0.6,
  spread: 0.6,
  outward: 13,
  up: 0.3,
};
const SNOW: Burst = { ...DUST, count: 6, colours: [CORE, ICE], size: 0.55, outward: 7 };
const SHARDS: Burst = { ...SPARKS, count: 8, colours: [ICE, CORE], size: 0.22, spread: 0.5, outward: 4 };
const ICE_CHUNKS: Burst = { ...SHARDS, count: 18, size: 0.34, life: 0.9, spread: 0.7, outward: 8, up: 9 };

/** `radius` is that of the splash, in world units. */
export function showLanding(
  effects: Effects,
  name: SpecialistName,
  { x, y, z }: Vector3,
  radius: number,
): void {
  switch (name) {
    case "spotter":
      effects.burst(POP, x, y, z);
      effects.ripple(x, z, 1.4, MUZZLES.spotter.colour, 0.3);
      break;
    case "shredder":
      effects.burst(SCRAPS, x, y, z);
      break;
    case "torch":
      effects.burst(EMBERS, x, y, z);
      break;
    case "miner":
      showMineBlast(effects, x, z, radius);
      break;
    case "hammer":
      effects.burst(DUST, x, 0.2, z);
      effects.burst(DIRT, x, 0.2, z);
      showShockRing(effects, x, z, radius, CORE);
      break;
    case "glacier":
      effects.burst(SHARDS, x, y, z);
      showShockRing(effects, x, z, radius, ICE);
      break;
    case "cooler":
      effects.burst(SNOW, x, y, z);
      effects.ripple(x, z, radius, ICE, 0.45);
      break;
    case "arc":
      effects.twinkle(x, y, z, 0.6, 0.12);
      break;
    case "hunter":
    case "lance":
    case "breaker":
    case "harpoon":
      effects.burst(SPARKS, x, y, z);
      break;
  }
}

export function showMineBlast(effects: Effects, x: number, z: number, radius: number): void {
  effects.burst({ ...EMBERS, count: 7, spread: 0.4, outward: 5, up: 4 }, x, 0.3, z);
  effects.burst(DIRT, x, 0.2, z);
  effects.flash(x, 0.4, z, 2.2, FLAME, 0.25);
  effects.ripple(x, z, radius, WHITE_HOT, 0.3);
}

export function showShatter(effects: Effects, { x, y, z }: Vector3): void {
  effects.burst(ICE_CHUNKS, x, y, z);
  effects.twinkle(x, y, z, 1.8, 0.18);
}

/** Painted and edged, where a ripple only adds light, so that it shows on any ground. */
export function showShockRing(effects: Effects, x: number, z: number, radius: number, colour: Rgb): void {
  effects.during(0.5, (age) => {
    const reach = radius * (1 - 0.8 * (1 - age) ** 3);
    const opacity = (effects.calm ? 0.5 : 1) * (1 - age ** 3);
    const ring = (size: number, width: number): Effects["ground"] =>
      effects.ground.at(Shape.ring, x, 0.04, z).size(size, undefined, Math.min(1, width / size));
    ring(reach + 0.14, 0.4).darken(0.55 * opacity);
    ring(reach, 0.5).paint(colour, opacity);
    ring(0.6 * reach, 0.25).paint(colour, 0.6 * opacity);
  });
}
