// A tower that cannot fire: it goes dark, crackles, and wears a sign with the time that is left.
import { Vector3 } from "three";
import { rgb } from "../../../../engine/render/colour.ts";
import { ABILITIES } from "../../sim/special-enemies/table.ts";
import { type DefenceState, isJammed } from "../../sim/state.ts";
import { towerHeight } from "../land/height.ts";
import { SIM_SCALE } from "../scale.ts";
import { CORE, OUTLINE } from "../shots.ts";
import { drawLightning } from "./lightning.ts";
import { type Painters, spokes } from "./strokes.ts";

export const JAMMED = { colour: rgb("#4a4458"), amount: 0.6 };
export const STATIC = rgb("#ff4fd8");
const HALF = 0.52;
const RING = { radius: 0.36, sides: 12, width: 0.11 };
const [sign, from, to] = [new Vector3(), new Vector3(), new Vector3()];

export function drawJams({ effects, billboards }: Painters, state: DefenceState, time: number): void {
  for (const tower of state.towers) {
    if (!isJammed(state, tower)) continue;
    sign.set(tower.x / SIM_SCALE, 1 + towerHeight(state.setup.map, tower.x, tower.y), tower.y / SIM_SCALE);
    const seed = 7 * tower.slot + (effects.calm ? 0 : 50 * Math.floor(8 * time));
    for (const side of [-0.9, 0.9]) {
      billboards.beside(sign, side, -0.8, from);
      drawLightning(billboards, from, billboards.beside(sign, side, 0.7, to), STATIC, 0.9, seed + side);
    }
    billboards.paint(CORE).square(sign, HALF + 0.06);
    billboards.paint(OUTLINE).square(sign, HALF);
    // It drains as the jam wears off.
    const left = Math.min(1, ((tower.jammedUntil ?? 0) - state.tick) / ABILITIES.jam.ticks);
    billboards.paint(STATIC, 0.65).rectangle(sign, -HALF, -HALF, 2 * HALF, 2 * HALF * left);
    billboards.paint(CORE);
    spokes(billboards, sign, 1, -Math.PI / 4, RING.radius, RING.width);
    const onRing = (side: number, point: Vector3): Vector3 => {
      const angle = (2 * Math.PI * side) / RING.sides;
      return billboards.beside(sign, RING.radius * Math.cos(angle), RING.radius * Math.sin(angle), point);
    };
    for (let side = 0; side < RING.sides; side++)
      billboards.line(onRing(side, from), onRing(side + 1.2, to), RING.width);
  }
}
