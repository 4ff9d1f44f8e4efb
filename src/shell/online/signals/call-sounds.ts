import { addScores } from "../../../engine/audio/library.ts";
import type { Cue } from "../../../engine/audio/soundtrack.ts";
import type { Call } from "../../../engine/net/client-messages.ts";

addScores(import.meta.glob("../../../../assets/sounds/calls/*.json", { import: "default", eager: true }));

export function cueOf(call: Call): Cue {
  return { name: `call-${call}`, pan: 0 };
}
