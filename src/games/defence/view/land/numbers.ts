import type { Vector3 } from "three";
import { GLYPHS } from "../../../../engine/render/effects/sprites.ts";
import type { Billboards } from "../billboards.ts";

/** Writes on a sign, centred on a point. `Sprites.write` would add a shadow, which blots out dark digits. */
export function writeNumber(billboards: Billboards, at: Vector3, number: number, dot: number): void {
  const digits = Array.from(String(number));
  digits.forEach((digit, place) => {
    const left = 4 * place - 2 * digits.length + 0.5;
    for (let bit = 0; bit < 15; bit++) {
      if (((GLYPHS[digit] ?? 0) >> bit) & 1)
        billboards.rectangle(at, (left + 2 - (bit % 3)) * dot, (Math.floor(bit / 3) - 2.5) * dot, dot, dot);
    }
  });
}
