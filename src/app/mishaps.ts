import { computed, signal } from "@preact/signals";

/** A part of the game that did not arrive. Whatever wanted it waits for the player's choice. */
export interface Stall {
  /** Whether trying again has failed too. */
  readonly again: boolean;
  readonly retry: () => void;
  readonly giveUp: () => void;
}

/** What the first unexpected error said. */
export const crash = signal<string | undefined>(undefined);
/** Whether the page's canvas has lost its WebGL context. */
export const blind = signal(false);
export const stalls = signal<readonly Stall[]>([]);

/** While this holds, a dialog has the window and nothing runs behind it. */
export const halted = computed(() => crash.value !== undefined || blind.value || stalls.value.length > 0);

/** Hears errors that nothing caught, and the context of whichever canvas is in `stage`. */
export function watchMishaps(stage: HTMLElement): void {
  const fail = (error: unknown): void => {
    // A browser extension's error is not the game's.
    if (error instanceof Error && error.stack?.includes("-extension://")) return;
    crash.value ??= String(error);
  };
  // One without an error is only a warning, or comes from another origin's script.
  addEventListener("error", ({ error }) => error !== null && fail(error));
  // A browser that refuses something, such as sound during a call, has broken nothing.
  addEventListener("unhandledrejection", ({ reason }) => reason instanceof DOMException || fail(reason));
  // These do not bubble.
  stage.addEventListener("webglcontextlost", () => (blind.value = true), true);
  stage.addEventListener("webglcontextrestored", () => (blind.value = false), true);
}
