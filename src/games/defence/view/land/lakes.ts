import type { DefenceMap } from "../../sim/map.ts";
import { SCALE } from "../scale.ts";
import { type Deck, LEAF } from "./road-works.ts";

/** How far the straight part of the water under a drawbridge reaches to each side. */
const MOAT = 1.6;

/** Returns a function that gives roughly the distance to a lake, or to the water of a drawbridge. In it, that is below 0. */
export function lakeShapes(
  lakes: DefenceMap["lakes"],
  decks: readonly Deck[],
): (x: number, z: number) => number {
  const ovals = lakes.map(([x, y, width, height]) => ({
    x: x / SCALE,
    z: y / SCALE,
    width: width / SCALE,
    depth: height / SCALE,
  }));
  const moats = decks.map(({ x, z, heading }) => ({
    x,
    z,
    sine: Math.sin(heading),
    cosine: Math.cos(heading),
  }));
  return (x, z) => {
    let least = Infinity;
    for (const oval of ovals) {
      const east = (x - oval.x) / oval.width;
      const south = (z - oval.z) / oval.depth;
      least = Math.min(
        least,
        (Math.sqrt(east * east + south * south) - 0.5) * Math.min(oval.width, oval.depth),
      );
    }
    for (const moat of moats) {
      const along = (x - moat.x) * moat.sine - (z - moat.z) * moat.cosine;
      const aside = Math.max(0, Math.abs((x - moat.x) * moat.cosine + (z - moat.z) * moat.sine) - MOAT);
      least = Math.min(least, Math.sqrt(along * along + aside * aside) - LEAF.length);
    }
    // Only a shore needs to wind.
    return Math.abs(least) > 2 ? least : least + 0.16 * Math.sin(x * 1.7 + 2 * Math.sin(z * 1.3));
  };
}

/** Whether a point is where the road gives way to the leaves of a drawbridge. */
export function isUnderDeck(decks: readonly Deck[], x: number, z: number): boolean {
  return decks.some((deck) => {
    const [sine, cosine] = [Math.sin(deck.heading), Math.cos(deck.heading)];
    return (
      Math.abs((x - deck.x) * sine - (z - deck.z) * cosine) < LEAF.length - 0.1 &&
      Math.abs((x - deck.x) * cosine + (z - deck.z) * sine) < LEAF.halfWidth + 0.4
    );
  });
}
