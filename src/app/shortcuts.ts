import { isTankControl } from "../tanks/controls.ts";
import type { App } from "./app.ts";
import { showsDemo } from "./screen.ts";

/** Acts on a key, and returns whether the game has a use for it on this screen. */
export function handleKey(app: App, code: string): boolean {
  const screen = app.screen.value;
  if (screen.name === "goodbye") return false;
  switch (code) {
    case "Escape":
    case "KeyP":
      if (screen.name === "help") app.closeHelp();
      else app.togglePause();
      return true;
    case "KeyC":
      if (!showsDemo(screen)) app.switchCamera();
      return true;
    case "KeyM":
      app.toggleMute();
      return true;
    default:
      return (screen.name === "play" || screen.name === "curtain") && isTankControl(code);
  }
}
