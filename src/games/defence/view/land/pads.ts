import { rgb } from "../../../../engine/render/colour.ts";
import { FACES, OUTER_FACES } from "../../../../engine/render/mesh/quads.ts";
import type { MapLayout } from "./map-layout.ts";
import { PAD } from "../scale.ts";
import type { SceneryBox } from "./scenery.ts";

export const PAD_COLOUR = rgb("#7885a6");
/** A slot can be found in the dark. */
const NIGHT_GLOW = 0.55;

/** From the bottom up. A tower's white plinth covers all but the dark edge, which outlines it on any land. */
const LAYERS = [
  { halfWidth: PAD.halfWidth, halfDepth: PAD.halfWidth, colour: rgb("#222b45") },
  { halfWidth: PAD.halfWidth - 0.125, halfDepth: PAD.halfWidth - 0.125, colour: PAD_COLOUR },
  { halfWidth: 0.4, halfDepth: 0.1, colour: rgb("#f6f8ff") },
  { halfWidth: 0.1, halfDepth: 0.4, colour: rgb("#f6f8ff") },
];

/** The slots that towers are built on. */
export function padBoxes({ slots }: MapLayout): SceneryBox[] {
  return slots.flatMap(({ x, y, z }) =>
    LAYERS.map(({ halfWidth, halfDepth, colour }, layer): SceneryBox => ({
      from: [x - halfWidth, y, z - halfDepth],
      size: [2 * halfWidth, PAD.height + 0.008 * layer, 2 * halfDepth],
      faces: layer === 0 ? OUTER_FACES : [FACES.top],
      colour,
      floor: y,
      glow: NIGHT_GLOW,
    })),
  );
}
