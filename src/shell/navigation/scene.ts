// What the canvas shows, and what is heard, behind each screen.
import { effect, untracked } from "@preact/signals";
import type { Speaker } from "../../engine/audio/speaker.ts";
import { prefersReducedMotion } from "../../engine/browser/reduced-motion.ts";
import type { Display, DisplayOptions } from "../../engine/display/display.ts";
import type { PresentedMatch } from "../../engine/display/presentation.ts";
import type { CameraName } from "../../engine/render/view.ts";
import { halted } from "../errors/errors.ts";
import type { Preferences } from "../settings/preferences.ts";
import type { Navigation } from "./navigation.tsx";
import { type BaseScreen, baseOf, MENU, phaseOf, roomOf, sceneOf, type Screen } from "./screen.ts";

interface Needs {
  readonly navigation: Navigation;
  readonly display: Display;
  readonly speaker: Pick<Speaker, "holdOneShots" | "stopAll">;
  readonly preferences: Preferences;
  readonly createDemo: () => PresentedMatch | undefined;
}

export function keepSceneInStep({ navigation, display, speaker, preferences, createDemo }: Needs): void {
  const present = (base: BaseScreen): void => {
    speaker.stopAll();
    display.canvas.noteSceneChange();
    if (base.kind === "replay") base.viewer.seek(base.viewer.position.value);
    else {
      const match =
        base.kind === "run"
          ? base.active.run
          : base.kind === "editor"
            ? base.editor.createScene()
            : createDemo();
      if (match) display.show(match);
    }
  };
  let shown: object | undefined;
  effect(() => {
    const screen = navigation.screen.value;
    const scene = sceneOf(screen);
    display.configure(halted.value ? undefined : optionsFor(screen, preferences));
    const paused = phaseOf(screen) === "paused";
    speaker.holdOneShots(paused || (screen.kind === "page" && scene !== MENU));
    if (scene !== shown) untracked(() => present(baseOf(screen)));
    shown = scene;
  });
}

/** A replay has a camera of its own. */
export function cameraOf(screen: Screen, preferences: Preferences): CameraName {
  const base = baseOf(screen);
  return base.kind === "replay" ? base.viewer.cameras.plain.value : preferences.values.camera;
}

function optionsFor(screen: Screen, preferences: Preferences): DisplayOptions | undefined {
  if (screen.kind === "goodbye") return undefined;
  const calm = prefersReducedMotion();
  if (sceneOf(screen) === MENU)
    return { speed: 1, camera: "tilted", hud: false, shake: false, calm, audible: false, music: ["menu"] };
  const base = baseOf(screen);
  const still = {
    speed: 0,
    camera: cameraOf(screen, preferences),
    moving: base.kind === "replay" ? base.viewer.cameras : undefined,
    hud: base.kind !== "editor",
    shake: preferences.values.shake && !calm,
    calm,
    worldsInClassic: preferences.values.worldsInClassic,
    alwaysMusic: preferences.values.alwaysMusic,
    audible: false,
    music: [],
  };
  // A room's match runs on behind every menu, at the speed of the room's clock.
  if (base.kind === "run" && roomOf(screen))
    return { ...still, speed: 1, audible: phaseOf(screen) === "play" };
  switch (screen.kind) {
    case "editor":
      return { ...still, speed: 1 };
    case "replay":
      return { ...still, speed: screen.viewer.rate, audible: true };
    case "run":
      if (screen.phase === "play")
        return { ...still, speed: screen.active.run.speed?.value ?? 1, audible: true };
      // The match has stopped, but its smoke and water go on.
      return screen.phase === "result" ? { ...still, speed: 1 } : still;
    default:
      return still;
  }
}
