import { stickCode, type Way } from "./actions.ts";
import { flickOf } from "./flicks.ts";
import { wayOfStick } from "./stick.ts";

/** A hat's eight ways run clockwise from up, from -1 to 1. At rest it reads more than 1. */
const HAT_AXIS = 9;
/** For the d-pad's buttons in the standard mapping, the place of each on a hat. */
const HAT_PLACES = { Pad12: 0, Pad13: 4, Pad14: 6, Pad15: 2 };

/** Turns what one gamepad reports into the codes that are down. */
export class PadReader {
  private way: Way | undefined;
  private flick: string | undefined;
  /** For each axis, the nearest to the middle that it has been. Some devices rest at one end. */
  private readonly rests: number[] = [];
  private hasHat = false;

  codesOf({ buttons, axes, mapping }: Gamepad): string[] {
    const moved = axes.map((value, axis) => {
      const rest = this.rests[axis] ?? value;
      return value - (this.rests[axis] = Math.abs(value) < Math.abs(rest) ? value : rest);
    });
    const [x = 0, y = 0, rightX = 0, rightY = 0] = moved;
    // Without the standard mapping, those two axes may be triggers.
    if (mapping === "standard") this.flick = flickOf(rightX, rightY, this.flick);
    this.way = wayOfStick(x, y, this.way);
    return [
      ...buttons.flatMap(({ pressed }, button) => (pressed ? `Pad${button}` : [])),
      ...(mapping === "standard" ? [] : this.dPadOf(moved, axes[HAT_AXIS] ?? 0)),
      ...(this.way ? [stickCode(this.way)] : []),
      ...(this.flick ? [this.flick] : []),
    ];
  }

  /** Without the standard mapping, a d-pad is axes 6 and 7, or a hat. */
  private dPadOf(moved: readonly number[], hat: number): string[] {
    this.hasHat ||= hat > 1.1;
    const [x = 0, y = 0] = moved.slice(6);
    const pushes = [-y, y, -x, x];
    const hatPlace = this.hasHat && hat <= 1.1 ? Math.round((hat + 1) * 3.5) : NaN;
    return Object.entries(HAT_PLACES).flatMap(([code, place], index) =>
      (pushes[index] ?? 0) > 0.5 || (hatPlace - place + 9) % 8 <= 2 ? code : [],
    );
  }
}
