import type { Renderer } from "../../../../engine/render/renderer.ts";
import { THREAT_KINDS } from "../../sim/kinds.ts";
import { addSubject, emptyField, takePortraitsOf } from "../../view/portraits.ts";

/** A small picture of each threat. The Frontline parts of the picture must have loaded. */
export function takeThreatPortraits(renderer: Renderer): Map<string, HTMLCanvasElement> {
  const state = emptyField("frontline");
  const subjects = THREAT_KINDS.map((kind, index) => {
    const place = { column: 4 + (index % 4) * 5, row: 5 + Math.floor(index / 4) * 7 };
    addSubject(state, kind, place);
    // Wider than an ordinary tank's frame, for drills and long barrels.
    return { name: kind, state, place, angle: { x: 1.15, z: 0.8, span: 3.4, turn: -0.5 } };
  });
  return takePortraitsOf(renderer, state, subjects);
}
