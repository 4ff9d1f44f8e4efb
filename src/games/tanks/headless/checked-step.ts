import { describeValue } from "../../../engine/core/describe-value.ts";
import { requireOneOf } from "../../../engine/core/require-one-of.ts";
import type { InputHistory } from "../../../engine/headless/input-history.ts";
import { digitOf, inputCodes } from "../input-codes.ts";
import { DIRECTIONS } from "../sim/direction.ts";
import type { TankEvent } from "../sim/events.ts";
import type { PlayerInput, TankState } from "../sim/state.ts";
import { step } from "../sim/step.ts";

const MOST_NAMED_KEYS = 4;

/** Once is enough for a program, which may play thousands of matches. */
let hasWarned = false;

/** The simulation gets the inputs as they were noted, so that a replay cannot differ. */
export function checkedStep(
  state: TankState,
  inputs: readonly (PlayerInput | undefined)[],
  history: InputHistory,
): TankEvent[] {
  let code = 0;
  for (let seat = inputs.length - 1; seat >= 0; seat--) {
    const digit = checkInput(inputs[seat]);
    if (seat < state.players.length) code = 10 * code + digit;
  }
  if (state.outcome === "playing") history.noteInputs(state.tick, code);
  return step(state, inputCodes.decode(code));
}

/** Returns its digit. Throws for a value that cannot be played. Keys that mean nothing get only a warning. */
export function checkInput(input: unknown): number {
  if (typeof input === "string") throw new TypeError(`An input is an object, such as { move: "up" }.`);
  if (typeof input !== "object" || input === null) return 0;
  const { move, fire } = input as { readonly move?: unknown; readonly fire?: unknown };
  if (move && move !== "up" && move !== "right" && move !== "down" && move !== "left")
    requireOneOf("move", move, DIRECTIONS);
  if (fire && fire !== true) requireOneOf("fire", fire, [true, false]);
  if (move === undefined && fire === undefined && !hasWarned) warnOfUnknownKeys(input);
  return digitOf({ move, fire } as PlayerInput);
}

function warnOfUnknownKeys(input: object): void {
  if ("move" in input || "fire" in input) return;
  const keys = Object.keys(input).slice(0, MOST_NAMED_KEYS).map(describeValue);
  if (keys.length === 0) return;
  hasWarned = true;
  console.warn(
    `brick-and-steel: An input with only ${keys.join(", ")} does nothing. ` +
      `The keys are "move" and "fire", as in { move: "up", fire: true }.`,
  );
}
