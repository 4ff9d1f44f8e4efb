import { jsonCodesOf } from "./json-codes.ts";
import type { Progress } from "./simulation.ts";

/** Sixteen hex digits that cover all of a piece of plain data. It detects drift, not forgery. */
export function hashOf(data: unknown): string {
  const codes = jsonCodesOf(data);
  const { length } = codes;
  let first = 0x811c9dc5 | 0;
  // The second word is `product ^ shifted`. Kept apart, they take a cycle less for each code.
  let product = length;
  let shifted = 0;
  for (let index = 0; index < length; index++) {
    const code = codes[index] ?? 0;
    first = Math.imul(first ^ code, 0x01000193);
    product = Math.imul(product ^ code ^ shifted, 0x5bd1e995);
    shifted = product >>> 15;
  }
  return hex(first) + hex(product ^ shifted);
}

/** A match is the same match in any world. */
export function hashOfState(state: Progress): string {
  return hashOf(state.world === undefined ? state : { ...state, world: undefined });
}

function hex(word: number): string {
  let digits = "";
  for (let shift = 28; shift >= 0; shift -= 4) digits += "0123456789abcdef".charAt((word >>> shift) & 15);
  return digits;
}
