import { PAD, ROAD_HALF_WIDTH, DEPTH, WIDTH } from "../scale.ts";
import { type Spot, squareGapTo } from "./beside.ts";
import { MOUTH_RADIUS } from "./entrances.ts";
import { HILL_REACH, type Relief } from "./relief.ts";
import { LEAF, spotFrom } from "./road-works.ts";
import type { Site } from "./site.ts";
import { type Prop, propAt } from "./woods.ts";

const STONES = 14;

/** What stands at features: lamp posts, portals, piers, a flag on each hill, and stones round each mouth. */
export function featureProps(site: Site, { heightAt }: Relief): Prop[] {
  const { slots, bases, besideRoad } = site;
  const isOffRoad = ({ x, z }: Spot, gap: number): boolean => besideRoad(x, z).off > ROAD_HALF_WIDTH + gap;
  const isFree = (spot: Spot): boolean =>
    Math.min(spot.x, spot.z, WIDTH - spot.x, DEPTH - spot.z) > 0.3 &&
    isOffRoad(spot, 0.3) &&
    squareGapTo([...slots, ...bases], spot.x, spot.z) > PAD.halfWidth + 0.3;
  const standing = (spot: Spot): Spot & { y: number } => ({ ...spot, y: heightAt(spot.x, spot.z) });

  return [
    // A lamp that is in the way stands at the nearest side.
    ...site.lamps.map((lamp) =>
      propAt(
        "lamp",
        standing([0, 0.4, 0.8, 1.25, 1.6].flatMap((radius) => ring(lamp, radius, 8)).find(isFree) ?? lamp),
      ),
    ),
    ...site.hills.flatMap((hill) => {
      const spot = ring(hill, HILL_REACH - 0.05, 8).find(isFree);
      return spot ? { ...propAt("flag", standing(spot)), heading: 0.5 } : [];
    }),
    ...site.portals.map((portal) => propAt("portal", portal)),
    ...site.decks.flatMap((deck) =>
      [deck.heading, deck.heading + Math.PI].map((heading) =>
        propAt("pier", { ...spotFrom({ ...deck, heading }, -LEAF.length), heading }),
      ),
    ),
    ...site.entrances
      .filter(({ isMouth }) => isMouth)
      .flatMap((mouth) => ring(mouth, MOUTH_RADIUS + 0.15, STONES))
      .filter((spot) => isOffRoad(spot, 0.15))
      .map((pose, index) => ({ ...propAt("stone", pose), scale: 0.95 + 0.2 * (index % 3) })),
  ];
}

/** Poses round a middle that face it, from the north on. */
function ring({ x, z }: Spot, radius: number, count: number): (Spot & { heading: number })[] {
  return Array.from({ length: count }, (_, index) => {
    const outward = (2 * Math.PI * index) / count;
    return { ...spotFrom({ x, z, heading: outward }, radius), heading: outward + Math.PI };
  });
}
