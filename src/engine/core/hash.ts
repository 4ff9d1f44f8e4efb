import { jsonCodesOf } from "./json-codes.ts";
import type { Progress } from "./simulation.ts";

/** Sixteen hex digits that cover all of a piece of plain data. It detects drift, not forgery. */
export function hashOf(data: unknown): string {
  const codes = jsonCodesOf(data);
  const { length } = codes;
  let first = 0x811c9dc5;
  let second = length;
  for (let index = 0; index < length; index++) {
    const code = codes[index] ?? 0;
    first = Math.imul(first ^ code, 0x01000193);
    second = Math.imul(second ^ code, 0x5bd1e995);
    second ^= second >>> 15;
  }
  return hex(first) + hex(second);
}

/** A match is the same match in any world. */
export function hashOfState(state: Progress): string {
  return hashOf(state.world === undefined ? state : { ...state, world: undefined });
}

function hex(word: number): string {
  return (word >>> 0).toString(16).padStart(8, "0");
}
