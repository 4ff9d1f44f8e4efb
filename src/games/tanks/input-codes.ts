// One tick of all seats as a number, as replays store it: a decimal digit for each seat, the first seat last.
import type { Codec } from "../../engine/replay/recordable.ts";
import { MOST_SEATS } from "./sim/seats.ts";
import type { PlayerInput } from "./sim/state.ts";

/** A digit is an index here, plus 5 for fire. */
const MOVES = [undefined, "up", "right", "down", "left"] as const;
const DIGITS: readonly PlayerInput[] = [false, true].flatMap((fire) => MOVES.map((move) => ({ move, fire })));
const CODES = 10_000;
/** Filled as codes are met, so that a tick makes no list. */
const INPUTS = Array<readonly PlayerInput[] | undefined>(CODES);

export const inputCodes: Codec<readonly PlayerInput[]> = {
  encode: ([first, second, third, fourth]) =>
    digitOf(first) + 10 * digitOf(second) + 100 * digitOf(third) + 1000 * digitOf(fourth),
  decode: (code) => (code < CODES ? (INPUTS[code] ??= inputsOf(code)) : []),
};

/** Untyped code may give null for no move. */
export function digitOf(input: PlayerInput | undefined): number {
  const move = input?.move;
  const way = move === "up" ? 1 : move === "right" ? 2 : move === "down" ? 3 : move === "left" ? 4 : 0;
  return input?.fire ? way + MOVES.length : way;
}

function inputsOf(code: number): PlayerInput[] {
  const digits = Array.from(String(code).padStart(MOST_SEATS, "0"), Number).reverse();
  return digits.map((digit) => DIGITS[digit] ?? {});
}
