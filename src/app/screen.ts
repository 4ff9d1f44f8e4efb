import type { Staging } from "../platform/theatre.ts";
import type { CameraName } from "../render/view.ts";
import type { Tally } from "../tanks/tally.ts";

export interface Result {
  readonly stage: number;
  readonly score: number;
  readonly tally: Tally;
  readonly baseRuined: boolean;
}

export type Screen =
  | { readonly name: "menu" | "play" | "paused" | "goodbye" }
  | { readonly name: "help"; readonly back: "menu" | "paused" }
  | { readonly name: "curtain"; readonly stage: number }
  | { readonly name: "cleared" | "victory" | "gameOver"; readonly result: Result };

/** Whether the demo runs behind this screen, in place of a match. */
export function showsDemo(screen: Screen): boolean {
  return screen.name === "menu" || (screen.name === "help" && screen.back === "menu");
}

export function stagingOf(screen: Screen, camera: CameraName, shake: boolean): Staging | undefined {
  if (showsDemo(screen))
    return { speed: 1, camera: "tilted", hud: false, shake: false, audible: false, music: ["menu"] };
  const still = { speed: 0, camera, hud: true, shake, audible: false, music: [] };
  switch (screen.name) {
    case "goodbye":
      return undefined;
    case "play":
      return { ...still, speed: 1, audible: true };
    case "cleared":
    case "victory":
    case "gameOver":
      // The match has stopped, but its smoke and water go on.
      return { ...still, speed: 1 };
    default:
      return still;
  }
}
