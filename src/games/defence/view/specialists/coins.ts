import { Vector3 } from "three";
import { rgb } from "../../../../engine/render/colour.ts";
import { CORE, OUTLINE } from "../shots.ts";
import { type Painters, spokes } from "./strokes.ts";

const [FACE, RIM] = [rgb("#ffe27a"), rgb("#f0a800")];
const COINS = 4;
const HALF = 0.15;
const at = new Vector3();

/** The Hunter's bounty leaps from a wreck to the tower. */
export function showCoins({ effects, billboards }: Painters, from: Vector3, to: Vector3): void {
  const spreads = Array.from({ length: COINS }, () => effects.between(-0.9, 0.9));
  effects.during(0.9, (age) =>
    spreads.forEach((spread, coin) => {
      const share = 1.4 * age - (0.4 * coin) / COINS;
      if (share < 0 || share > 1) return;
      const leap = 4 * share * (1 - share);
      billboards.beside(at.lerpVectors(from, to, share * share), spread * leap, 1.3 * leap, at);
      const half = HALF * (0.35 + 0.65 * Math.abs(Math.cos(9 * share + coin)));
      billboards.paint(OUTLINE).rectangle(at, -half - 0.04, -HALF - 0.04, 2 * half + 0.08, 2 * HALF + 0.08);
      billboards.paint(RIM).rectangle(at, -half, -HALF, 2 * half, 2 * HALF);
      billboards.paint(FACE).rectangle(at, -half / 2, -0.7 * HALF, half, 1.4 * HALF);
    }),
  );
}

/** A cross through an enemy that the Hunter has finished off. */
export function showFinish({ effects, billboards }: Painters, place: Vector3): void {
  effects.during(0.35, (age) => {
    const radius = 0.5 + 0.7 * Math.sqrt(age);
    billboards.paint(OUTLINE, 0.7 * (1 - age));
    spokes(billboards, place, 2, Math.PI / 4, radius + 0.04, 0.26 * (1 - age) + 0.08);
    billboards.paint(CORE, 1 - age * age);
    spokes(billboards, place, 2, Math.PI / 4, radius, 0.26 * (1 - age));
  });
}
