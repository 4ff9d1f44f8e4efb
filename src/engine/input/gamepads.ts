import { signal } from "@preact/signals";
import { loadChunk } from "../browser/load-chunk.ts";
import type { Controller } from "./controllers.ts";
import type { PadSeats } from "./pad-seats.ts";
import type { InputRouter } from "./router.ts";

/** Twice a frame while a pad is there. Without one it only looks for one. */
const POLL_MS = { connected: 8, searching: 500 };

/** Looks for gamepads. The code that reads them is loaded when the first one shows. */
export class Gamepads {
  /** The pads that have been pressed, and are still there. */
  readonly inUse = signal<readonly Controller[]>([]);
  private readonly router: InputRouter;
  private readonly mayRumble: () => boolean;
  private seats: PadSeats | undefined;

  constructor(router: InputRouter, mayRumble: () => boolean) {
    this.router = router;
    this.mayRumble = mayRumble;
  }

  watch(page: Window, onDisconnect: () => void): void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let loading: Promise<void> | undefined;
    const load = async (first: readonly Gamepad[]): Promise<void> => {
      const { PadSeats } = await loadChunk(() => import("./pad-seats.ts"));
      this.seats = new PadSeats(this.router, this.inUse, onDisconnect);
      // The press that showed the pad may be over by now.
      this.seats.read(first);
      poll();
    };
    const poll = (): void => {
      clearTimeout(timer);
      const connected = connectedPads();
      if (connected.length > 0 && !this.seats) {
        // It fails only when the player has been told, and has given up.
        loading ??= load(connected).catch(() => undefined);
        return;
      }
      this.seats?.read(connected);
      timer = setTimeout(poll, connected.length > 0 ? POLL_MS.connected : POLL_MS.searching);
    };
    page.addEventListener("gamepadconnected", poll);
    poll();
  }

  /** Without `among`, every player's pad shakes. `strength` runs from 0 to 1. */
  rumble(among: readonly Controller[] | undefined, strength: number, duration: number): void {
    if (this.mayRumble()) this.seats?.rumble(connectedPads(), among, strength, duration);
  }
}

export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // Some browsers keep gamepads from pages that are not secure, or that are in a frame.
    return [];
  }
}
