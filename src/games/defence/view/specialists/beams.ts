// The shots that are lines: the Lance's, the Breaker's, the Arc's and the Harpoon's rope.
import { MathUtils, Vector3 } from "three";
import { Shape } from "../../../../engine/render/effects/sprites.ts";
import { FIELD } from "../../sim/map.ts";
import { JOBS, SPECIALISTS } from "../../sim/specialists/table.ts";
import type { Spot } from "../../sim/spot.ts";
import { SCALE } from "../scale.ts";
import { MUZZLES } from "../shots.ts";
import { drawLightning } from "./lightning.ts";
import { ROPE } from "./shot-looks.ts";
import { beam, edgedLine, type Painters } from "./strokes.ts";

const LANCE_HALF_WIDTH = JOBS.lance.halfWidth / SCALE;
const point = new Vector3();

/** Its line goes on through the target to the end of its range, or to the field's edge. In map units. */
export function endOfLance({ from, x, y }: Spot & { readonly from: Spot }): Spot {
  const [east, south] = [x - from.x, y - from.y];
  const toEdge = (start: number, step: number, side: number): number =>
    step === 0 ? Infinity : ((step > 0 ? side : 0) - start) / step;
  const inRange = SPECIALISTS.lance.range / Math.max(1, Math.hypot(east, south));
  const share = Math.max(
    1,
    Math.min(inRange, toEdge(from.x, east, FIELD.width), toEdge(from.y, south, FIELD.height)),
  );
  return { x: from.x + share * east, y: from.y + share * south };
}

/** The ground glows as wide as the Lance hits. */
export function showLance({ effects, billboards }: Painters, start: Vector3, end: Vector3): void {
  const { colour } = MUZZLES.lance;
  const steps = Math.ceil(start.distanceTo(end) / LANCE_HALF_WIDTH);
  effects.during(0.5, (age) => {
    for (let step = 0; step <= steps; step++) {
      point.lerpVectors(start, end, step / steps);
      effects.ground
        .at(Shape.disc, point.x, 0.03, point.z)
        .size(1.25 * LANCE_HALF_WIDTH, undefined, 0.6)
        .paint(colour, 0.4 * (1 - age));
    }
    // It drains away from the muzzle to the tip.
    beam(
      billboards,
      point.lerpVectors(start, end, age ** 3),
      end,
      0.42 * (1 - 0.7 * age),
      colour,
      1 - age * age,
    );
  });
  effects.twinkle(end.x, end.y, end.z, 0.8, 0.3);
}

/** In world units, from a thread to half a truck's width. */
export function breakerWidth(streak: number): number {
  return MathUtils.lerp(0.1, 0.6, streak / JOBS.breaker.mostSteps);
}

/** The flare of each shot. Between shots the beam is drawn from the state. */
export function showBreakerShot(
  { effects, billboards }: Painters,
  start: Vector3,
  end: Vector3,
  streak: number,
): void {
  const { colour } = MUZZLES.breaker;
  const width = breakerWidth(streak);
  effects.during(0.2, (age) =>
    beam(billboards, start, end, (width + 0.2) * (1 - 0.5 * age), colour, 1 - age),
  );
  effects.flash(end.x, end.y, end.z, 0.8 + 2.5 * width, colour, 0.2);
}

/** It changes its shape twice as it fades, unless the picture is calm. */
export function showBolt({ effects, billboards }: Painters, start: Vector3, end: Vector3): void {
  const seed = effects.between(0, 1000);
  effects.during(0.3, (age) => {
    const shape = effects.calm ? 0 : Math.floor(3 * age);
    drawLightning(billboards, start, end, MUZZLES.arc.colour, 1 - age ** 3, seed + 50 * shape);
  });
}

/** It stays taut while `caught` gives a place, and is then wound in. */
export function showRope(
  { effects, billboards }: Painters,
  start: Vector3,
  end: Vector3,
  caught?: () => Vector3 | undefined,
): void {
  const held = caught ? 0.7 : 0;
  effects.during(caught ? 0.8 : 0.25, (age) => {
    point.copy(caught?.() ?? end).lerp(start, MathUtils.smoothstep(age, held, 1));
    edgedLine(billboards, start, point, 0.06, ROPE);
  });
}
