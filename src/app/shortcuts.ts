import { TICKS_PER_SECOND } from "../core/simulation.ts";
import type { App } from "./app.ts";
import { sceneOf } from "./screen.ts";
import type { Viewer } from "./viewer.ts";

const SKIP_TICKS = 5 * TICKS_PER_SECOND;

/** Acts on a key, and returns whether the game has a use for it on this screen. */
export function handleKey(app: App, code: string, repeat: boolean): boolean {
  const screen = app.screen.value;
  if (screen.name === "replay" && windViewer(screen.viewer, code)) return true;
  const action = actionOf(app, code);
  if (!repeat) action?.();
  return action !== undefined || app.run?.onKey(code, repeat, screen) === true;
}

function actionOf(app: App, code: string): (() => void) | undefined {
  const screen = app.screen.value;
  const viewer = screen.name === "replay" ? screen.viewer : undefined;
  switch (code) {
    case "Escape":
      return () => escape(app);
    case "Space":
      return viewer && (() => viewer.toggle());
    case "KeyP":
      return () => (viewer ? viewer.toggle() : app.togglePause());
    case "KeyC":
      return sceneOf(screen) === "demo" || screen.name === "clip" ? undefined : () => app.switchCamera();
    case "KeyM":
      return () => app.toggleMute();
    case "KeyR":
      return () => app.camcorder.toggle();
    case "KeyV":
      return () => app.camcorder.clip();
    default:
      return undefined;
  }
}

/** Goes one step out of whatever is open. */
function escape(app: App): void {
  const screen = app.screen.value;
  const loading = app.cinema.loading.value;
  if (loading) loading.abort();
  else if (screen.name === "replay") app.cinema.close();
  else if ("back" in screen) app.back();
  else if (["gameOver", "victory", "won", "lost", "goodbye"].includes(screen.name)) app.toMenu();
  else app.togglePause();
}

/** The viewer's keys that repeat while they are held. */
function windViewer(viewer: Viewer, code: string): boolean {
  if (code === "ArrowLeft" || code === "ArrowRight")
    viewer.skip(code === "ArrowLeft" ? -SKIP_TICKS : SKIP_TICKS);
  else if (code === "Comma" || code === "Period") viewer.stepBy(code === "Comma" ? -1 : 1);
  else if (code === "ArrowDown" || code === "ArrowUp") viewer.shiftSpeed(code === "ArrowDown" ? -1 : 1);
  else return false;
  return true;
}
