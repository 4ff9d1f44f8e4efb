import { registerSW } from "virtual:pwa-register";

/** Every window of the game holds this lock, so that each can count the others. */
const PRESENCE = `brick-and-steel ${new URL(".", location.href).pathname}`;

/** Swaps in the new version, and resolves once it serves. With false it has not, for another window's sake. */
export type Swap = () => Promise<boolean>;

/** Stores the game for use offline. `onUpdate` is called when a newer version is stored and waits. */
export function keepOffline(onUpdate: (swap: Swap) => void): void {
  void navigator.locks.request(PRESENCE, { mode: "shared" }, () => new Promise(() => undefined));
  const skipWaiting = registerSW({
    immediate: true,
    onNeedRefresh: () => onUpdate(swap),
    // Without this, a swap would reload every window, whatever it was doing.
    onNeedReload: () => undefined,
  });

  async function swap(): Promise<boolean> {
    // The swap deletes the old version's files, which a match in another window may yet need.
    const { held = [] } = await navigator.locks.query();
    if (held.filter(({ name }) => name === PRESENCE).length > 1) return false;
    const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
    if (waiting) {
      await skipWaiting();
      await new Promise((resolve) => waiting.addEventListener("statechange", resolve));
    }
    return true;
  }
}
