import type { Preferences } from "../settings/preferences.ts";
import { cameraOf } from "./scene.ts";
import { activeRunOf, baseOf, nameOf, roomOf, type Screen } from "./screen.ts";

/** What `brickAndSteel.snapshot()` gives other people's programs. */
export function snapshotOf(screen: Screen, preferences: Preferences): object {
  return {
    screen: nameOf(screen),
    camera: cameraOf(screen, preferences),
    match: matchOf(screen),
    online: roomOf(screen)?.snapshot() ?? null,
  };
}

function matchOf(screen: Screen): unknown {
  const base = baseOf(screen);
  if (base.kind === "replay") return base.viewer.replay.simulation.snapshot(base.viewer.runner.state);
  const run = activeRunOf(screen)?.run;
  return run ? run.log.simulation.snapshot(run.runner.state) : null;
}
