import { type Buttons, LEFT_MOUSE } from "../platform/buttons.ts";
import type { Direction } from "./sim/direction.ts";
import type { PlayerInput } from "./sim/state.ts";

const STEERING: Readonly<Record<string, Direction>> = {
  KeyW: "up",
  KeyA: "left",
  KeyS: "down",
  KeyD: "right",
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
};
const STEER_CODES = Object.keys(STEERING);
const FIRE_CODES = [LEFT_MOUSE, "Space", "Enter", "NumpadEnter"];

export function isTankControl(code: string): boolean {
  return STEER_CODES.includes(code) || FIRE_CODES.includes(code);
}

/** Returns a function that reads one tick's input. Every press lasts at least one tick. */
export function createControls(buttons: Buttons): () => PlayerInput {
  let fire = false;
  return () => {
    const steering = buttons.takePress(STEER_CODES) ?? buttons.newestHeld(STEER_CODES);
    // A new press needs a tick of release before it, or the simulation would see one long hold.
    const mustRelease = fire && buttons.hasPress(FIRE_CODES);
    fire = !mustRelease && (buttons.takePress(FIRE_CODES) ?? buttons.newestHeld(FIRE_CODES)) !== undefined;
    return { move: STEERING[steering ?? ""], fire };
  };
}
