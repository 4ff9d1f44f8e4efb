import type { Buttons } from "./buttons.ts";

export interface DeviceHandlers {
  /** Returns whether the game used the key, so that the browser does not. */
  onKey(code: string, repeat: boolean): boolean;
  /** The window lost focus or the tab was hidden. */
  onLeave(): void;
}

/**
 * Feeds the keyboard, and the mouse over `surface`, into `buttons`. Keys are read by `code`, which
 * neither the layout nor an input method changes.
 */
export function watchDevices(surface: HTMLElement, buttons: Buttons, handlers: DeviceHandlers): void {
  addEventListener("keydown", (event) => {
    const { code, repeat } = event;
    if (event.ctrlKey || event.altKey || event.metaKey || isTyping(event)) return;
    const activates = code === "Space" || code === "Enter" || code === "NumpadEnter";
    if (activates && event.target instanceof HTMLButtonElement) {
      // Fire that is still held when a dialog opens must not press its button.
      if (repeat) event.preventDefault();
      return;
    }
    // A key that a menu has used is still held when play goes on.
    if (!repeat) buttons.press(code);
    if (!event.defaultPrevented && handlers.onKey(code, repeat)) event.preventDefault();
  });
  addEventListener("keyup", ({ code }) => {
    // macOS reports no release for keys that were let go while Command was down.
    if (code.startsWith("Meta")) buttons.releaseAll();
    else buttons.release(code);
  });

  surface.addEventListener("mousedown", ({ button }) => {
    buttons.press(`Mouse${button}`);
    // The left button only ever fires: it is also what points at things.
    if (button > 0) handlers.onKey(`Mouse${button}`, false);
  });
  addEventListener("mouseup", ({ button }) => buttons.release(`Mouse${button}`));
  surface.addEventListener("contextmenu", (event) => event.preventDefault());

  const leave = (): void => {
    buttons.releaseAll();
    handlers.onLeave();
  };
  addEventListener("blur", leave);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) leave();
  });
}

/** Whether a key belongs to a text field. Esc never does, unless it ends an input method's word. */
export function isTyping({ target, code, isComposing }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement && target.type === "text" && (code !== "Escape" || isComposing);
}
