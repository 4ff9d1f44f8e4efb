import { MathUtils } from "three";
import type { Rgb } from "../../../../engine/render/colour.ts";
import { FEATURE_RULES } from "../../sim/features/table.ts";
import { SCALE } from "../scale.ts";
import type { Spot } from "./beside.ts";
import type { MapLayout } from "./map-layout.ts";
import { eastOf, forPixelsNear, mix, pixelAt, PIXELS, southOf } from "./pixels.ts";
import type { PropName } from "./themes.ts";

export const LAMP_REACH = FEATURE_RULES.lamp.reach / SCALE;

/** What is pale keeps more of its light than what is dark, so that a road still shows what drives on it. */
const MOON: Rgb = [0.43, 0.52, 0.85];
const LAMP: Rgb = [1.18, 1, 0.74];
const LUMA: Rgb = [0.22, 0.26, 0];
const LEAST = 0.52;
/** Light that shows no enemy is faint and has no edge, so that nobody takes it for a lamp's. */
const SPILL = { reach: 1.9, strength: 0.4 };
const INHABITED: readonly PropName[] = ["house", "barn", "mill", "beacon", "ship", "portal"];

/** The same as `atNight`. */
export const AT_NIGHT = /* glsl */ `
  vec3 atNight(vec3 colour, float light) {
    vec3 moon = vec3(${MOON.join()}) * (${LEAST} + dot(colour, vec3(${LUMA.join()})));
    return colour * mix(moon, vec3(${LAMP.join()}), light);
  }
`;

/** `light` runs from 0, under the moon, to 1, under a lamp. */
export function atNight(colour: Rgb, light: number): Rgb {
  const paleness = LEAST + colour[0] * LUMA[0] + colour[1] * LUMA[1] + colour[2] * LUMA[2];
  const [red, green, blue] = mix([MOON[0] * paleness, MOON[1] * paleness, MOON[2] * paleness], LAMP, light);
  return [colour[0] * red, colour[1] * green, colour[2] * blue];
}

/** A circle in which towers see enemies from afar. */
export interface Pool extends Spot {
  readonly reach: number;
}

/** How much light falls on each pixel of the ground. */
export class Night {
  isOn = false;
  /** From 0 to 1. */
  readonly light = new Float32Array(PIXELS);
  /** Without the pools of what the player has built or sent. */
  private readonly still = new Float32Array(PIXELS);

  build({ night, lamps, props, bases, theme, lakeDistance, isWater }: MapLayout): void {
    this.isOn = night;
    if (!night) return;
    const { still } = this;
    still.fill(0);
    if (theme.molten) {
      for (let pixel = 0; pixel < PIXELS; pixel++) {
        const [x, z] = [eastOf(pixel), southOf(pixel)];
        still[pixel] = isWater(x, z) ? 0.85 : SPILL.strength * MathUtils.clamp(1 - lakeDistance(x, z), 0, 1);
      }
    }
    for (const spot of [...props.filter(({ name }) => INHABITED.includes(name)), ...bases])
      forPixelsNear(spot, SPILL.reach, (pixel, away) =>
        brighten(still, pixel, SPILL.strength * Math.min(1, 1.6 * (1 - away / SPILL.reach))),
      );
    for (const lamp of lamps) addPool(still, { ...lamp, reach: LAMP_REACH });
    this.setPools([]);
  }

  setPools(pools: readonly Pool[]): void {
    this.light.set(this.still);
    for (const pool of pools) addPool(this.light, pool);
  }

  /** A colour of the day, as it looks at a place now. */
  colourAt(x: number, z: number, colour: Rgb): Rgb {
    return this.isOn ? atNight(colour, this.light[pixelAt(x, z)] ?? 0) : colour;
  }
}

/** Its edge is sharp, since it is a rule. */
function addPool(light: Float32Array, pool: Pool): void {
  const { reach } = pool;
  forPixelsNear(pool, reach + 0.6, (pixel, away) =>
    brighten(light, pixel, away <= reach ? 1 - 0.45 * (away / reach) ** 2 : 0.3 * (reach + 0.6 - away)),
  );
}

function brighten(light: Float32Array, pixel: number, more: number): void {
  light[pixel] = Math.max(light[pixel] ?? 0, more);
}
