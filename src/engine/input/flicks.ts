// A pad's right stick picks one of six things, which lie in two rows of three.

/** The codes of the six ways, in reading order. */
export const FLICKS = ["upLeft", "up", "upRight", "downLeft", "down", "downRight"].map(
  (way) => `Stick2.${way}`,
);

/** It must be pushed nearly all the way, and must come back before it picks again. */
const PUSH = { enter: 0.8, leave: 0.3 };

export function flickOf(x: number, y: number, before: string | undefined): string | undefined {
  const push = Math.hypot(x, y);
  if (before) return push < PUSH.leave ? undefined : before;
  if (push < PUSH.enter) return undefined;
  // Each way has 60 degrees, and the sine of 30 is a half.
  const column = Math.abs(x) < push / 2 ? 1 : 1 + Math.sign(x);
  return FLICKS[(y > 0 ? 3 : 0) + column];
}
