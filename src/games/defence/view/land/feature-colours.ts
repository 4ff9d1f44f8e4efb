import { type Rgb, rgb, shade } from "../../../../engine/render/colour.ts";
import { VOXELS } from "../../../../engine/render/voxels.ts";
import { ROAD_HALF_WIDTH } from "../scale.ts";
import { distanceToAny } from "./beside.ts";
import { MOUTH_RADIUS } from "./entrances.ts";
import { HILL_HEIGHT } from "./height.ts";
import type { MapLayout } from "./map-layout.ts";
import { LAMP_REACH } from "./night.ts";
import { mix, type Painter } from "./pixels.ts";
import { ROOF } from "./relief.ts";
import { TUNNEL_REACH } from "./road-works.ts";

const EARTH = rgb("#6b4a30");
const SUNNY = rgb("#fff6c8");
const WHITE = rgb("#ffffff");
const MASONRY = rgb("#9895a4");
const VOID = rgb("#0c0a11");
const EMBER = rgb("#c8321e");
const LAMPLIGHT = rgb("#ffe45c");
/** Half the width of the slit in a tunnel's roof, through which enemies show. */
const SLIT = 0.25;
/** How far from a portal the road is dark. */
const GLOOM = 0.9;
/** The stripes across each arm of a crossroads, which tell it from a fork. */
const ZEBRA = { from: 1, to: 1.5, stripe: 0.25 };
const PIXEL = 1 / VOXELS;

/** Adds hills, tunnels, mouths, crossroads and the circles of lamps to a painter of `level` ground. */
export function withFeatures(layout: MapLayout, level: Painter, landAt: Painter): Painter {
  const { hills, tunnels, lamps, crossings, heightAt, isOverTunnel, besideRoad, night } = layout;
  const mouths = layout.entrances.filter(({ isMouth }) => isMouth);
  if (hills.length + tunnels.length + lamps.length + mouths.length + crossings.length === 0) return level;

  const raised = (x: number, z: number, noise: number, height: number): Rgb => {
    // The sides of a step take the colour of its edge, which from above is a contour line.
    const isShadyEdge = Math.min(heightAt(x + PIXEL, z), heightAt(x, z + PIXEL)) < height;
    const isEdge = isShadyEdge || Math.min(heightAt(x - PIXEL, z), heightAt(x, z - PIXEL)) < height;
    const land = landAt(x, z, noise);
    if (!isOverTunnel(x, z)) {
      const terrace = mix(land, SUNNY, 0.06 + 0.34 * (height / HILL_HEIGHT) ** 2);
      return isShadyEdge ? mix(land, EARTH, 0.8) : isEdge ? mix(terrace, EARTH, 0.3) : terrace;
    }
    if (height < ROOF.height)
      return shade(mix(land, MASONRY, isEdge ? 0.75 : 0.4), isEdge ? 0.66 : 0.9 + 0.1 * noise);
    const { off, along } = besideRoad(x, z);
    if (off < SLIT) return along % 0.5 < PIXEL ? shade(MASONRY, 0.42) : VOID;
    // Darker towards its sides, it looks like a vault.
    const joint = (along + (off < 0.7 ? 0.25 : 0)) % 0.5 < PIXEL ? 0.86 : 1;
    return shade(MASONRY, isEdge ? 0.66 : joint * (1.2 - 0.3 * off + 0.05 * noise));
  };

  const lowland: Painter = (x, z, noise) => {
    const colour = level(x, z, noise);
    const mouth = distanceToAny(mouths, x, z) / MOUTH_RADIUS + 0.08 * (noise - 0.5);
    if (mouth < 1)
      return mouth < 0.62
        ? mix(EMBER, VOID, Math.min(1, 0.3 + 1.4 * mouth))
        : mix(VOID, EARTH, 1.6 * (mouth - 0.62));
    if (mouth < 1.7) return mix(colour, EARTH, 1.7 - mouth);
    const road = besideRoad(x, z);
    if (road.off > ROAD_HALF_WIDTH + 0.2) return colour;
    const crossing = distanceToAny(crossings, road.x, road.z);
    if (crossing > ZEBRA.from && crossing < ZEBRA.to && road.off < ROAD_HALF_WIDTH - PIXEL)
      return (road.off + ZEBRA.stripe / 2) % (2 * ZEBRA.stripe) < ZEBRA.stripe
        ? mix(colour, WHITE, 0.85)
        : shade(colour, 0.76);
    const gloom = 1 - (distanceToAny(tunnels, road.x, road.z) - TUNNEL_REACH) / GLOOM;
    return gloom > 0 ? mix(colour, VOID, Math.min(1, gloom) ** 1.5) : colour;
  };

  return (x, z, noise) => {
    const height = heightAt(x, z);
    const colour = height > 0 ? raised(x, z, noise, height) : lowland(x, z, noise);
    // At night the light itself shows the circle.
    const inside = night ? -1 : LAMP_REACH - distanceToAny(lamps, x, z);
    if (inside < 0) return colour;
    if (inside < PIXEL) return mix(colour, EARTH, 0.35);
    return mix(colour, LAMPLIGHT, inside < 2 * PIXEL ? 0.8 : 0.16);
  };
}
