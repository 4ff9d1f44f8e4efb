import { rgb } from "../../../../engine/render/colour.ts";
import type { Pose } from "./beside.ts";
import type { MapLayout } from "./map-layout.ts";
import { LEAF } from "./road-works.ts";
import type { SceneryBox } from "./scenery.ts";

/** A colour, half a width and half a length, from the bottom up. */
type Layers = readonly (readonly [hex: string, halfWidth: number, halfLength: number])[];

// prettier-ignore
const LAYERS = {
  base: [["#222b45", 1.125, 1.125], ["#fffefa", 1, 1], ["#2f6fe0", 0.5, 0.5], ["#ffc733", 0.25, 0.25]],
  gate: [["#575064", 1.25, 0.5], ["#15121b", 0.85, 0.3], ["#ff3b30", 0.25, 0.15]],
  deck: [["#3b3040", LEAF.halfWidth, LEAF.length], ["#d9b27c", 0.8, LEAF.length], ["#f4f1ea", 0.8, 0.4], ["#d8342a", 0.8, 0.2]],
} satisfies Record<string, Layers>;

/** Stand-ins for what the game draws as models, or in motion. */
export function thumbnailBoxes({ bases, entrances, decks }: MapLayout): SceneryBox[] {
  return [
    ...bases.flatMap((base) => boxesOf(LAYERS.base, { ...base, heading: 0 }, 1)),
    ...entrances.flatMap((entrance) => (entrance.isMouth ? [] : boxesOf(LAYERS.gate, entrance, 0.5))),
    ...decks.flatMap((deck) => boxesOf(LAYERS.deck, deck, 0)),
  ];
}

function boxesOf(layers: Layers, turn: Pose, glow: number): SceneryBox[] {
  return layers.map(([hex, halfWidth, halfLength], layer) => ({
    from: [turn.x - halfWidth, 0, turn.z - halfLength],
    size: [2 * halfWidth, 0.1 + 0.01 * layer, 2 * halfLength],
    faces: [],
    colour: rgb(hex),
    floor: 0,
    glow,
    turn,
  }));
}
