import type { Action, Binding, ControlGroup } from "../../../engine/input/actions.ts";
import type { Bindings } from "../../../engine/input/bindings.ts";
import { type Call, CALLS } from "../../../engine/net/client-messages.ts";
import { words } from "./words/index.ts";

/** For each of the two people at a machine, the action that opens the calls. */
export const OPENING_ACTIONS = ["calls1", "calls2"] as const;

export const actionOf = (call: Call): Action => `calls.${call}`;

/** The defence has the digits too, and gives them up while the calls are open. */
const CALL_CONTROLS: ControlGroup = {
  scope: "game",
  bindings: {
    calls1: ["KeyZ", "", ""],
    calls2: ["Slash", "", ""],
    ...Object.fromEntries(
      CALLS.map((call, index): [Action, Binding] => [
        actionOf(call),
        [`Digit${index + 1}`, `Numpad${index + 1}`, ""],
      ]),
    ),
    muteCalls: ["", "", ""],
  },
  title: () => words.calls.inSettings,
  labelOf(action) {
    const { title, secondPlayer, mute, names } = words.calls;
    const call = CALLS.find((each) => actionOf(each) === action);
    return call ? names[call] : ({ calls2: secondPlayer, muteCalls: mute }[action] ?? title);
  },
};

/** A room's match and Settings each do this, which keeps the calls out of the first download. */
export function addCallControls(bindings: Bindings): void {
  if (!bindings.has(OPENING_ACTIONS[0])) bindings.add(CALL_CONTROLS);
}
