import { effect, signal } from "@preact/signals";
import { markPresence } from "../platform/windows.ts";
import { t } from "../words/words.ts";
import type { App } from "./app.ts";
import { chunksOnTheirWay } from "./chunks.ts";
import { reload } from "./rescue.ts";

/** How long the game must have wanted nothing from the network. */
const QUIET_MS = 2000;

/** While a new version waits, this starts it. */
export const update = signal<(() => void) | undefined>(undefined);

/** Storing the whole game is a download of its own, so it lets the first stage's go first. */
export function storeWhenQuiet(app: App): void {
  if (!("serviceWorker" in navigator)) return;
  markPresence();
  const stop = effect(() => {
    if (chunksOnTheirWay.value > 0 || app.screen.value.name === "curtain") return undefined;
    const timer = setTimeout(() => {
      stop();
      // The game plays without it, and the next visit tries again.
      store(app).catch(console.warn);
    }, QUIET_MS);
    return () => clearTimeout(timer);
  });
}

async function store(app: App): Promise<void> {
  const { keepOffline } = await import("../platform/service-worker.ts");
  keepOffline((swap) => {
    update.value = () =>
      void swap().then((swapped) => {
        if (!swapped) app.services.notices.add(t.updates.otherTabs);
        else if (app.screen.value.name === "menu") reload(true);
      });
  });
}
