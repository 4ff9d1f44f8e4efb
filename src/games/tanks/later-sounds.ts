import { Slot } from "../../engine/core/slot.ts";
import type { bossSoundOf } from "./frontline/bosses/sounds.ts";
import type { isFuseBeeping, threatSoundOf } from "./frontline/threats/sounds.ts";
import type { dangerOfRound } from "./versus/danger.ts";

/** What is heard of threats, bosses and versus. */
export const laterSounds = new Slot<{
  readonly threatSoundOf: typeof threatSoundOf;
  readonly isFuseBeeping: typeof isFuseBeeping;
  readonly bossSoundOf: typeof bossSoundOf;
  readonly dangerOfRound: typeof dangerOfRound;
}>("sounds of the later modes");
