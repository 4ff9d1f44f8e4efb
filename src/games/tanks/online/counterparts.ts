// Which thing of a corrected state is which of the guessed one. Ids will not do: every shot takes one, so a shot
// that the guess lacked moves the ids of all that came after it.
import type { Bullet, Tank, TankState } from "../sim/state.ts";
import { seatOf } from "../view/seats.ts";

type Likeness<Thing> = (before: Thing, after: Thing) => boolean;

/** For each corrected tank that the guess had too, that tank. */
export function tankCounterparts(before: TankState, after: TankState): Map<Tank, Tank> {
  const isAlike: Likeness<Tank> = (was, is) =>
    was.kind === is.kind && was.berth === is.berth && seatOf(before, was.id) === seatOf(after, is.id);
  return paired(before.tanks, after.tanks, isAlike);
}

export function bulletCounterparts(before: TankState, after: TankState): Map<Bullet, Bullet> {
  const isAlike: Likeness<Bullet> = (was, is) =>
    was.dir === is.dir && was.seat === is.seat && (is.seat >= 0 || was.owner === is.owner);
  return paired(before.bullets, after.bullets, isAlike);
}

/** Of those that are alike, the nearest pair off first. */
function paired<Thing extends Tank | Bullet>(
  before: readonly Thing[],
  after: readonly Thing[],
  isAlike: Likeness<Thing>,
): Map<Thing, Thing> {
  const candidates = after.flatMap((is) =>
    before
      .filter((was) => isAlike(was, is))
      .map((was) => ({ was, is, apart: Math.hypot(was.x - is.x, was.y - is.y) })),
  );
  const pairs = new Map<Thing, Thing>();
  const taken = new Set<Thing>();
  for (const { was, is } of candidates.sort((one, other) => one.apart - other.apart)) {
    if (pairs.has(is) || taken.has(was)) continue;
    pairs.set(is, was);
    taken.add(was);
  }
  return pairs;
}
