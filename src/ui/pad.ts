import type { App } from "../app/app.ts";
import { halted } from "../app/mishaps.ts";
import { handleKey, stepOut } from "../app/shortcuts.ts";
import { actionsOf, DEFAULT_BINDINGS, type Way, wayOf } from "../platform/bindings.ts";
import { hands } from "../platform/hands.ts";
import { steerSheet } from "./sheet.tsx";
import { steer } from "./steering.ts";

/** Menus keep these whatever is rebound, so that no binding can lock a player out of the settings. */
const PRESS = "Pad0";
const BACK = "Pad1";
const START = "Pad9";

/** A pad works whichever menu is open, and otherwise the game. */
export function handlePad(app: App, code: string, repeat: boolean): void {
  hands.value = "pad";
  dispatchEvent(new Event("padpress"));
  const focused = document.activeElement instanceof HTMLElement ? document.activeElement : undefined;
  const sheet = document.querySelector(".sheet");
  const bar = focused?.closest(".pause-bar");
  const way = wayOf(actionsOf(DEFAULT_BINDINGS, code)[0]);
  if (halted.value && !way && code !== PRESS) return;
  if (!sheet && app.screen.value.name === "editor" && workBench(app, code, way, repeat)) return;

  if (way && sheet) steerSheet(app, sheet, way);
  else if (bar && (way === "left" || way === "right")) steer(bar, way);
  else if (code === PRESS && (sheet ?? bar)) {
    if (!repeat) focused?.click();
  } else if (code === BACK && (sheet ?? bar ?? document.querySelector(".transport"))) {
    if (!repeat) stepOut(app);
  } else {
    // Up or down leaves the tower defence's pause bar for the field.
    if (way) focused?.blur();
    handleKey(app, code, repeat);
  }
}

/** Start goes between the editor's field and its controls. Returns whether the field has no use for the press. */
function workBench(app: App, code: string, way: Way | undefined, repeat: boolean): boolean {
  const bench = document.activeElement?.closest(".bench");
  if (bench && way) steer(bench, way);
  else if (code !== START && code !== BACK && !(bench && code === PRESS)) return false;
  else if (repeat) return true;
  else if (code === PRESS) (document.activeElement as HTMLElement).click();
  else if (code === BACK && !bench) stepOut(app);
  else document.querySelector<HTMLElement>(bench ? ".easel" : ".bench .primary")?.focus();
  return true;
}
