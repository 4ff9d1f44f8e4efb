import type { Point } from "../sim/field.ts";

/** An eighth of a second. */
export const GLIDE_TICKS = 8;

/** How far from its true place something is shown, in the simulation's units, when `ticksLeft` was full. */
interface Glide extends Point {
  ticksLeft: number;
}

type Thing = Point & { readonly id: number };

/** What is on its way from where a wrong guess had it to where it is. Tanks, bullets and bosses share their ids. */
export class Glides {
  private all = new Map<number, Glide>();
  private former = new Map<number, Glide>();

  get isEmpty(): boolean {
    return this.all.size === 0;
  }

  /** Starts a correction, in which ids may change. Only what is then passed to `move` or `start` glides on. */
  beginCorrection(): void {
    [this.former, this.all] = [this.all, new Map<number, Glide>()];
  }

  /** False if it is further than `most`, and so must leap. */
  move(before: Thing, after: Thing, most: number): boolean {
    if (before.x !== after.x || before.y !== after.y)
      return this.start(this.formerPlaceOf(before), after, most);
    const glide = this.former.get(before.id);
    if (glide) this.all.set(after.id, glide);
    return true;
  }

  start(from: Point, to: Thing, most: number): boolean {
    const [x, y] = [from.x - to.x, from.y - to.y];
    if (Math.hypot(x, y) > most) return false;
    this.all.set(to.id, { x, y, ticksLeft: GLIDE_TICKS });
    return true;
  }

  tick(): void {
    // Each is kept for a tick more, since a picture blends from the tick before.
    for (const [id, glide] of this.all) if (--glide.ticksLeft < 0) this.all.delete(id);
  }

  /** A copy at the place where it is shown, or itself if that is where it is. */
  shown<Shown extends Thing>(thing: Shown, blend = 1): Shown {
    return displaced(thing, this.all.get(thing.id), blend);
  }

  private formerPlaceOf(thing: Thing): Point {
    return displaced(thing, this.former.get(thing.id), 1);
  }
}

function displaced<Shown extends Thing>(thing: Shown, glide: Glide | undefined, blend: number): Shown {
  if (!glide) return thing;
  const share = Math.min(1, (glide.ticksLeft + 1 - blend) / GLIDE_TICKS);
  return { ...thing, x: thing.x + Math.round(glide.x * share), y: thing.y + Math.round(glide.y * share) };
}
