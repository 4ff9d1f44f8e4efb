// What a person can drive with, and who gets which.
import type { Bindings } from "./bindings.ts";
import type { Press } from "./context.ts";

/** The halves of the keyboard, as the settings bind them. The mouse goes with the first. */
export const KEY_HALVES = ["keys1", "keys2"] as const;
/** Pads are numbered in the order of their first presses. */
export const PADS = ["pad1", "pad2", "pad3", "pad4"] as const;
/** These names are stored, so they never change. */
export const CONTROLLERS = [...KEY_HALVES, "touch", ...PADS] as const;
export type Controller = (typeof CONTROLLERS)[number];

/** A second press this soon after one that took a seat is a slip. */
export const DOUBLE_PRESS_MS = 500;

export function isPad(name: string | undefined): name is (typeof PADS)[number] {
  return PADS.some((pad) => pad === name);
}

/** None for a key that neither steers nor fires. */
export function controllerOf({ device, seat = 0, code }: Press, bindings: Bindings): Controller | undefined {
  if (device === "pad") return PADS[seat];
  const groups = bindings.boundTo(code).map((action) => bindings.groupOf(action));
  return KEY_HALVES.find((_, half) => groups.some((group) => group.seat === half));
}

/**
 * Each person gets the controller that they chose, if any, and a share of those that nobody did. Whoever has
 * nothing is served first, so that all can play with the fewest pads. `onTouch` says that there may be no keyboard.
 */
export function shareControllers(
  chosen: readonly (Controller | undefined)[],
  onTouch = false,
): Controller[][] {
  if (chosen.length === 1) return [[...CONTROLLERS]];
  const shares = chosen.map((own) => (own ? [own] : []));
  const deal = (kind: readonly Controller[], needsOne: (share: Controller[]) => boolean): void => {
    for (const controller of kind.filter((each) => !chosen.includes(each))) {
      const lacking = shares.filter((share) => !share.some((each) => kind.includes(each)));
      (lacking.find(needsOne) ?? lacking[0])?.push(controller);
    }
  };
  const isEmpty = (share: Controller[]): boolean => share.length === 0;
  deal(KEY_HALVES, isEmpty);
  deal(["touch"], (share) => !share.some(isPad));
  deal(PADS, onTouch ? (share) => !share.includes("touch") : isEmpty);
  return shares;
}
