import type { Signal } from "@preact/signals";
import { type Controller, PADS } from "./controllers.ts";
import { PadReader } from "./pad-reader.ts";
import type { InputRouter } from "./router.ts";

const REPEAT_MS = { first: 400, next: 110 };

interface Pad {
  readonly reader: PadReader;
  /** For each code that is down, when it repeats next. */
  readonly down: Map<string, number>;
}

/**
 * Feeds up to four gamepads into the router. Each takes a seat at its first press, since browsers also list devices
 * that are no pads. One that drops out and comes back gets the seat that it had.
 */
export class PadSeats {
  private readonly router: InputRouter;
  private readonly onDisconnect: () => void;
  /** By their indexes. */
  private readonly pads = new Map<number, Pad>();
  private readonly seats: (Pad | undefined)[] = PADS.map(() => undefined);
  /** The pad that had each seat last. */
  private readonly former: Pick<Gamepad, "id" | "index">[] = [];
  private readonly inUse: Signal<readonly Controller[]>;

  constructor(router: InputRouter, inUse: PadSeats["inUse"], onDisconnect: () => void) {
    this.inUse = inUse;
    this.router = router;
    this.onDisconnect = onDisconnect;
  }

  rumble(
    connected: readonly Gamepad[],
    among: readonly Controller[] | undefined,
    strength: number,
    duration: number,
  ): void {
    for (const pad of connected) {
      const own = PADS[this.seats.findIndex((each) => each && each === this.pads.get(pad.index))];
      if (!own || among?.includes(own) === false) continue;
      // Some browsers and pads have no motor, and a hidden page may not use one.
      const motor = pad.vibrationActuator as GamepadHapticActuator | null | undefined;
      motor
        ?.playEffect("dual-rumble", { duration, strongMagnitude: strength, weakMagnitude: strength })
        .catch(() => undefined);
    }
  }

  read(connected: readonly Gamepad[]): void {
    for (const [index, pad] of this.pads) {
      if (connected.some((gamepad) => gamepad.index === index)) continue;
      this.pads.delete(index);
      const seat = this.seats.indexOf(pad);
      if (seat < 0) continue;
      this.update(pad, seat, []);
      this.fill(seat, undefined);
      this.onDisconnect();
    }
    for (const gamepad of connected) {
      const pad = this.pads.get(gamepad.index) ?? { reader: new PadReader(), down: new Map() };
      this.pads.set(gamepad.index, pad);
      const codes = document.hidden ? [] : pad.reader.codesOf(gamepad);
      if (codes.length > 0 && !this.seats.includes(pad)) this.seat(pad, gamepad);
      const seat = this.seats.indexOf(pad);
      if (seat >= 0) this.update(pad, seat, codes);
    }
  }

  /** Pads of one make share their `id`, and a pad may come back under another `index`. */
  private seat(pad: Pad, { id, index }: Gamepad): void {
    const free = this.seats.flatMap((each, seat) => (each ? [] : seat));
    const alike = free.filter((seat) => seat in this.former && this.former[seat]?.id === id);
    const seat = alike.find((each) => this.former[each]?.index === index) ?? alike[0] ?? free[0];
    if (seat === undefined) return;
    this.former[seat] = { id, index };
    this.fill(seat, pad);
  }

  private fill(seat: number, pad: Pad | undefined): void {
    this.seats[seat] = pad;
    this.inUse.value = PADS.filter((_, each) => this.seats[each]);
  }

  private update({ down }: Pad, seat: number, codes: readonly string[]): void {
    const now = performance.now();
    for (const code of down.keys()) {
      if (codes.includes(code)) continue;
      down.delete(code);
      this.router.release({ code, seat });
    }
    for (const code of codes) {
      const due = down.get(code);
      const repeat = due !== undefined;
      if (repeat) this.router.holdAgain({ code, seat });
      if (repeat && now < due) continue;
      down.set(code, now + (repeat ? REPEAT_MS.next : REPEAT_MS.first));
      this.router.press({ device: "pad", code, seat, repeat });
    }
  }
}
