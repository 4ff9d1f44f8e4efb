import { MathUtils } from "three";
import { rgb, shade } from "../../../../engine/render/colour.ts";
import { besideRoutes } from "./beside.ts";
import { withFeatures } from "./feature-colours.ts";
import { eastOf, mix, NOISES, type Painter, PIXELS, pixelAt, southOf } from "./pixels.ts";
import type { MapLayout } from "./map-layout.ts";
import { ROAD_HALF_WIDTH } from "../scale.ts";
import { patches } from "./terrain-noise.ts";
import type { Theme } from "./themes.ts";

const PLANK = rgb("#d9b27c");
const AIRWAY_COLOUR = rgb("#ffe9a8");
/** Between the arrows on a road, and on an airway. */
const ARROW_GAP = 4;
const DASH_GAP = 1;

/** How much of the theme's specks each kind of mark shows at a place. */
const MARKS: Record<Theme["marks"], Painter<number>> = {
  flowers: (x, z, noise) => (noise > 0.93 && noise > 1.02 - 0.13 * patches(x, z, 2.5, 3) ? 0.75 : 0),
  mowing: (x) => (x % 2.2 < 1.1 ? 0.35 : 0),
  ripples: (x, z) => (Math.sin(5 * z + 1.6 * x + 5 * patches(x, z, 4, 3)) > 0.8 ? 0.6 : 0),
  cracks: (x, z) =>
    Math.abs(patches(x, z, 2.6, 3)) < 0.05 ? MathUtils.clamp(2 * patches(x, z, 6, 4) + 0.3, 0, 1) : 0,
};

/** The shade of a road's surface, `along` it and `off` its middle. */
const PAVINGS: Record<Theme["paving"], (x: number, z: number, along: number, off: number) => number> = {
  dirt: (x, z, _, off) => (Math.abs(off - 0.45) < 0.09 ? 0.95 : 1) + 0.025 * patches(x, z, 1.2, 5),
  cobbles(x, z) {
    const row = Math.floor(z / 0.375);
    const column = Math.floor(x / 0.5 + row / 2);
    return 0.975 + 0.05 * Math.sin(column * column * 12.9 + row * row * 7.3 + row * column);
  },
  planks: (_x, _z, along) =>
    along % 0.5 < 0.125 ? 0.9 : 1 + 0.025 * Math.sin(7 * Math.floor(along / 0.5) ** 2),
};

/** Returns a function that gives the colour of a place on the ground, before any shadow. */
export function groundPainter(layout: MapLayout): Painter {
  const { theme, besideRoad } = layout;
  const [road, shore] = [rgb(theme.road), rgb(theme.shore)];
  const [deep, shallow, foam] = [rgb(theme.water[0]), rgb(theme.water[1]), rgb(theme.water[2])];
  const besideAirway = besideRoutes(layout.airways);
  const landAt = landPainter(theme);

  const level: Painter = (x, z, noise) => {
    const grain = 0.985 + 0.03 * noise;
    const lake = layout.lakeDistance(x, z);
    if (layout.isWater(x, z)) {
      const depth = Math.round(4 * MathUtils.clamp(-lake / 1.5 + 0.12 * noise - 0.15, 0, 1)) / 4;
      return lake > -0.16 ? mix(shallow, foam, 0.55) : mix(shallow, deep, depth);
    }
    const { off, along } = besideRoad(x, z);
    if (lake < 0.3 && off < ROAD_HALF_WIDTH + 0.3)
      return shade(PLANK, off > ROAD_HALF_WIDTH - 0.05 ? 0.6 : along % 0.375 < 0.125 ? 0.88 : grain);
    if (off < ROAD_HALF_WIDTH + (theme.paving === "dirt" ? 0.1 * (noise - 0.5) : 0)) {
      const arrow = off < 0.32 && (along + off) % ARROW_GAP > ARROW_GAP - 0.22;
      const kerb = off > ROAD_HALF_WIDTH - 0.12;
      return shade(road, arrow ? 0.8 : kerb ? 0.88 : grain * PAVINGS[theme.paving](x, z, along, off));
    }
    const verge = off < ROAD_HALF_WIDTH + 0.14 ? 0.84 : 1;
    if (lake < 0.45 + 0.25 * noise) return shade(shore, grain * verge * (lake < 0.18 ? 0.9 : 1));
    return shade(landAt(x, z, noise), grain * verge);
  };
  const withoutAirways = withFeatures(layout, level, landAt);
  if (layout.airways.length === 0) return withoutAirways;
  return (x, z, noise) => {
    const colour = withoutAirways(x, z, noise);
    const { off, along } = besideAirway(x, z);
    const isDash = off < 0.3 && (along + off) % DASH_GAP < 0.25 && besideRoad(x, z).off > ROAD_HALF_WIDTH;
    return isDash ? mix(colour, AIRWAY_COLOUR, 0.8) : colour;
  };
}

/** Open land is the slowest to paint, and is the same on every map of a theme. */
const openLands = new Map<Theme, Float32Array>();

function landPainter(theme: Theme): Painter {
  const land = openLands.get(theme) ?? paintOpenLand(theme);
  openLands.set(theme, land);
  return (x, z) => {
    const at = 3 * pixelAt(x, z);
    return [land[at] ?? 0, land[at + 1] ?? 0, land[at + 2] ?? 0];
  };
}

function paintOpenLand({ land, marks, specks }: Theme): Float32Array {
  const [shades, speck] = [land.map(rgb), rgb(specks)];
  const colours = new Float32Array(3 * PIXELS);
  NOISES.forEach((noise, pixel) => {
    const [x, z] = [eastOf(pixel), southOf(pixel)];
    const height = 1.9 + 1.5 * patches(x, z, 6, 1) + 0.6 * patches(x, z, 1.7, 2) + 0.4 * (noise - 0.5);
    const plain = shades[MathUtils.clamp(Math.round(height), 1, 3)] ?? speck;
    colours.set(mix(plain, speck, MARKS[marks](x, z, noise)), 3 * pixel);
  });
  return colours;
}
