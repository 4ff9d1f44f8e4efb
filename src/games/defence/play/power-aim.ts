import { signal } from "@preact/signals";
import { FIELD, type Point } from "../sim/map.ts";
import type { PowerName } from "../sim/powers/table.ts";
import type { PowerCommand } from "../sim/state.ts";
import type { Mode, Steering } from "./mode.ts";
import { apart, type FieldPicture, type Pixel } from "./picking.ts";

/** In map units: a tap of a key, and a second of holding it at first and once it is up to speed. */
const MOVE = { tap: 20, slow: 250, fast: 950, rampMs: 450, everyMs: 16 };
/** In pixels, how near a second tap must be to the first. */
const SAME_TAP = 28;

/** A power that is being aimed. It goes by the clock and not by ticks, so it moves in a pause too. */
export class PowerAim implements Mode {
  readonly power: PowerName;
  private readonly point = signal<Point>([0, 0]);
  private readonly picture: FieldPicture;
  /** Each way that is held. */
  private readonly held = new Map<string, Steering>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastTap: Pixel | undefined;

  constructor(picture: FieldPicture, power: PowerName, start: Point) {
    this.picture = picture;
    this.power = power;
    this.moveTo(start);
  }

  get command(): PowerCommand {
    const [x, y] = this.point.value;
    return { type: "power", power: this.power, x: Math.round(x), y: Math.round(y) };
  }

  get cursor(): PowerCommand {
    return this.command;
  }

  pointAt(pixel: Pixel): void {
    this.moveTo(this.picture.pointAt(pixel));
  }

  /** Returns whether the press means "here". A finger has no hover, so its first tap only shows the reach. */
  press(pixel: Pixel, finger: boolean): boolean {
    if (finger && this.lastTap && apart(pixel, this.lastTap) <= SAME_TAP) return true;
    this.pointAt(pixel);
    this.lastTap = pixel;
    return !finger;
  }

  steer(steering: Steering): void {
    const { way, repeat } = steering;
    this.held.set(`${way.x} ${way.y}`, steering);
    if (!repeat) this.moveBy(way, MOVE.tap);
    if (this.timer === undefined) this.glide(performance.now());
  }

  private glide(startMs: number): void {
    const beforeMs = performance.now();
    this.timer = setTimeout(() => {
      this.timer = undefined;
      const pushes = [...this.held.values()].flatMap((steering) => steering.push() ?? []);
      if (pushes.length === 0) {
        this.held.clear();
        return;
      }
      const nowMs = performance.now();
      const push = pushes.reduce((sum, { x, y }) => ({ x: sum.x + x, y: sum.y + y }));
      const speed = MOVE.slow + (MOVE.fast - MOVE.slow) * Math.min(1, (nowMs - startMs) / MOVE.rampMs);
      // A stall must not throw it across the field.
      const seconds = Math.min(nowMs - beforeMs, 100) / 1000;
      this.moveBy(push, speed * seconds * Math.min(1, Math.hypot(push.x, push.y)));
      this.glide(startMs);
    }, MOVE.everyMs);
  }

  /** The way is the screen's, and the map may be turned or tilted on that. */
  private moveBy(way: Pixel, distance: number): void {
    const [x, y] = this.point.peek();
    const from = this.picture.project([x, y]);
    const [toX, toY] = this.picture.pointAt({ x: from.x + way.x, y: from.y + way.y });
    const scale = distance / Math.hypot(toX - x, toY - y);
    if (way.x !== 0 || way.y !== 0) this.moveTo([x + (toX - x) * scale, y + (toY - y) * scale]);
  }

  private moveTo([x, y]: Point): void {
    // There is no point under a pixel before the first frame.
    if (Number.isFinite(x + y))
      this.point.value = [Math.max(0, Math.min(FIELD.width, x)), Math.max(0, Math.min(FIELD.height, y))];
  }
}
