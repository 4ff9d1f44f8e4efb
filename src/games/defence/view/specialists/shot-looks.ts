// Each specialist's shot while it flies.
import { Vector3 } from "three";
import { rgb } from "../../../../engine/render/colour.ts";
import { SOOT } from "../../../../engine/render/effects/explosion.ts";
import type { SpecialistName } from "../../sim/specialists/table.ts";
import type { Billboards } from "../billboards.ts";
import { SCALE } from "../scale.ts";
import { CORE, drawPellet, drawTrail, type Flight, OUTLINE } from "../shots.ts";
import type { Mines } from "./mines.ts";
import { beam, edgedLine, type Painters, spokes } from "./strokes.ts";

type Look = (painters: Painters & { readonly mines: Mines }, flight: Flight) => void;

export const STEEL = rgb("#dfe5f0");
export const ROPE = rgb("#f4dfb0");
const FLAME_PUFFS = 7;
const [tail, aside] = [new Vector3(), new Vector3()];

/** A beam or a bolt is too quick to see, and is drawn where it lands. */
export const SHOT_LOOKS: Partial<Record<SpecialistName, Look>> = {
  spotter({ billboards }, flight) {
    billboards.paint(OUTLINE, 0.7);
    spokes(billboards, flight.at, 2, 0, 0.3, 0.14);
    billboards.paint(flight.muzzle.colour);
    spokes(billboards, flight.at, 2, 0, 0.27, 0.07);
    drawPellet(billboards, flight);
  },
  hunter({ billboards }, flight) {
    billboards.paint(flight.muzzle.colour, 0.6).line(flight.behind(Infinity, tail), flight.at, 0.06);
    edgedLine(billboards, flight.behind(0.8, tail), flight.at, 0.12, CORE);
  },
  shredder({ billboards }, { at, flown, muzzle }) {
    const radius = muzzle.across / SCALE / 2;
    billboards.paint(OUTLINE, 0.8);
    spokes(billboards, at, 3, 3 * flown, radius + 0.04, 0.15);
    billboards.paint(STEEL);
    spokes(billboards, at, 3, 3 * flown, radius, 0.08);
  },
  // A thin jet, in puffs that lie under the models and so hide nothing.
  torch({ effects, billboards }, flight) {
    beam(
      billboards,
      flight.behind(Infinity, tail),
      flight.behind(flight.flown / 2, aside),
      0.26,
      flight.muzzle.colour,
      0.8,
    );
    for (let puff = 0; puff < FLAME_PUFFS; puff++) {
      const flown = flight.flown * (1 - puff / FLAME_PUFFS);
      const { x, y, z } = flight.behind(flight.flown - flown, tail);
      effects.ground
        .puff(x, y, z, Math.min(0.8, 0.38 + 0.25 * flown), Math.max(0.45, 1 - 0.25 * flown), 0, 9 * flown)
        .paint(SOOT[0] ?? OUTLINE);
    }
  },
  miner({ mines }, { at, flown }) {
    mines.drawOne(at, 1.5 * flown);
  },
  hammer({ billboards }, flight) {
    const { at, flown, muzzle } = flight;
    const half = muzzle.across / SCALE / 2;
    drawTrail(billboards, flight, 0.6 * half);
    billboards.paint(OUTLINE);
    spokes(billboards, at, 1, 2 * flown, 1.5 * half + 0.05, 2 * half + 0.1);
    billboards.paint(STEEL);
    spokes(billboards, at, 1, 2 * flown, 1.5 * half, 2 * half);
    billboards.paint(muzzle.colour);
    spokes(billboards, at, 1, 2 * flown, 0.7 * half, 2 * half);
  },
  glacier({ billboards }, flight) {
    edgedLine(billboards, flight.behind(0.8, tail), flight.behind(0.35, aside), 0.26, flight.muzzle.colour);
    edgedLine(billboards, flight.behind(0.6, tail), flight.at, 0.11, CORE);
  },
  cooler({ billboards }, { at, flown, muzzle }) {
    billboards.paint(OUTLINE, 0.5);
    spokes(billboards, at, 3, flown, 0.34, 0.14);
    billboards.paint(CORE);
    spokes(billboards, at, 3, flown, 0.3, 0.07);
    billboards.paint(muzzle.colour).square(at, 0.08);
  },
  harpoon({ billboards }, flight) {
    edgedLine(billboards, flight.behind(Infinity, tail), flight.at, 0.05, ROPE);
    drawHarpoon(billboards, flight.behind(0.8, tail), flight.at);
  },
};

function drawHarpoon(billboards: Billboards, butt: Vector3, tip: Vector3): void {
  edgedLine(billboards, butt, tip, 0.1, STEEL);
  const [east, south] = [0.45 * (butt.x - tip.x), 0.45 * (butt.z - tip.z)];
  for (const side of [-0.7, 0.7]) {
    aside.set(tip.x + east + side * south, tip.y, tip.z + south - side * east);
    edgedLine(billboards, aside, tip, 0.08, STEEL);
  }
}
