import { seated, stickCode, type Way } from "./bindings.ts";
import type { Buttons } from "./buttons.ts";

/** Twice a frame while a pad is there. Without one it only looks for one. */
const POLL_MS = { connected: 8, searching: 500 };
const REPEAT_MS = { first: 400, next: 110 };
/** A stick must pass the first to steer, and fall under the second to stop. */
const DEAD_ZONE = { enter: 0.45, leave: 0.3 };
/** How much the other axis must lead before a stick changes way, so that a diagonal does not flutter. */
const LOYALTY = 1.25;

export interface PadHandlers {
  onPress(code: string, repeat: boolean): void;
  onDisconnect(): void;
}

interface Seat {
  readonly index: number;
  way: Way | undefined;
  /** For each code that is down, when it repeats next. */
  readonly down: Map<string, number>;
}

export function wayOfStick(x: number, y: number, before: Way | undefined): Way | undefined {
  if (Math.hypot(x, y) < (before ? DEAD_ZONE.leave : DEAD_ZONE.enter)) return undefined;
  const lean = before === undefined ? 1 : before === "left" || before === "right" ? LOYALTY : 1 / LOYALTY;
  if (Math.abs(x) * lean > Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}

/** Feeds up to two gamepads into `buttons`. Each takes the first free seat, and keeps it until it is pulled out. */
export class Gamepads {
  /** While set, it gets every new press, and nothing else does. */
  intercept: ((code: string) => void) | undefined;
  private readonly buttons: Buttons;
  private readonly seats: (Seat | undefined)[] = [undefined, undefined];
  private timer: number | undefined;

  constructor(buttons: Buttons) {
    this.buttons = buttons;
  }

  watch(handlers: PadHandlers): void {
    const poll = (): void => {
      clearTimeout(this.timer);
      this.poll(handlers);
      this.timer = window.setTimeout(poll, this.seats.some(Boolean) ? POLL_MS.connected : POLL_MS.searching);
    };
    addEventListener("gamepadconnected", poll);
    poll();
  }

  /** Without a seat, every pad shakes. `strength` runs from 0 to 1. */
  rumble(seat: number | undefined, strength: number, duration: number): void {
    for (const pad of connectedPads()) {
      if (seat !== undefined && this.seats[seat]?.index !== pad.index) continue;
      // Some browsers and pads have no motor, and a hidden page may not use one.
      const motor = pad.vibrationActuator as GamepadHapticActuator | null | undefined;
      motor
        ?.playEffect("dual-rumble", { duration, strongMagnitude: strength, weakMagnitude: strength })
        .catch(() => undefined);
    }
  }

  private poll(handlers: PadHandlers): void {
    const pads = connectedPads();
    this.seats.forEach((seat, number) => {
      if (!seat) return;
      const pad = pads.find(({ index }) => index === seat.index);
      this.update(seat, number, pad && !document.hidden ? codesOf(pad, seat) : [], handlers);
      if (pad) return;
      this.seats[number] = undefined;
      handlers.onDisconnect();
    });
    for (const pad of pads) {
      const free = this.seats.indexOf(undefined);
      if (free >= 0 && !this.seats.some((seat) => seat?.index === pad.index)) {
        this.seats[free] = { index: pad.index, way: undefined, down: new Map() };
      }
    }
  }

  private update({ down }: Seat, number: number, codes: readonly string[], handlers: PadHandlers): void {
    const now = performance.now();
    for (const code of down.keys()) {
      if (codes.includes(code)) continue;
      down.delete(code);
      this.buttons.release(seated(code, number));
    }
    for (const code of codes) {
      const due = down.get(code);
      // The window's loss of focus lets go of everything, even what is still held.
      if (due !== undefined && due < Infinity && !this.buttons.newestHeld([seated(code, number)]))
        this.buttons.press(seated(code, number));
      if (due !== undefined && now < due) continue;
      down.set(
        code,
        this.intercept ? Infinity : now + (due === undefined ? REPEAT_MS.first : REPEAT_MS.next),
      );
      if (this.intercept) {
        if (due === undefined) this.intercept(code);
        continue;
      }
      if (due === undefined) this.buttons.press(seated(code, number));
      handlers.onPress(code, due !== undefined);
    }
  }
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // Some browsers keep gamepads from pages that are not secure, or that are in a frame.
    return [];
  }
}

function codesOf({ buttons, axes: [x = 0, y = 0] }: Gamepad, seat: Seat): string[] {
  seat.way = wayOfStick(x, y, seat.way);
  return buttons
    .flatMap(({ pressed }, button) => (pressed ? `Pad${button}` : []))
    .concat(seat.way ? stickCode(seat.way) : []);
}
