import * as v from "valibot";
import { SETUP } from "./setup-schema.ts";

/** The page awaits this before it makes or reads a match of Frontline, versus, survival or a day. */
export function importLaterModes(): Promise<unknown> {
  return Promise.all([import("./later-modes.ts"), import("../../engine/audio/all-sounds.ts")]);
}

/** A setup that cannot be read needs nothing, and is refused when its replay is checked. */
export function needsLaterModes(setup: unknown): boolean {
  const { success, output } = v.safeParse(SETUP, setup, { abortEarly: true });
  if (!success) return false;
  const { mode, plan, day, rules } = output;
  return [mode, plan, day, rules.pressurePercent, rules.powerUps].some((field) => field !== undefined);
}
