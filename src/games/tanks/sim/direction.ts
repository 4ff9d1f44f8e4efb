/** Clockwise from the top of the screen. */
export const DIRECTIONS = ["up", "right", "down", "left"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export function stepX(dir: Direction): number {
  return dir === "right" ? 1 : dir === "left" ? -1 : 0;
}

export function stepY(dir: Direction): number {
  return dir === "down" ? 1 : dir === "up" ? -1 : 0;
}

/** The `| 0` lets V8 keep positions as integers. */
export function moveBy(thing: { x: number; y: number; readonly dir: Direction }, distance: number): void {
  const { dir } = thing;
  const signed = isOnward(dir) ? distance : 0 - distance;
  if (isVertical(dir)) thing.y = (thing.y + signed) | 0;
  else thing.x = (thing.x + signed) | 0;
}

/** Whether it leads to a higher coordinate. */
export function isOnward(dir: Direction): boolean {
  return dir === "down" || dir === "right";
}

export function isVertical(dir: Direction): boolean {
  return dir === "up" || dir === "down";
}

const OPPOSITES = { up: "down", right: "left", down: "up", left: "right" } as const;

export function opposite(dir: Direction): Direction {
  return OPPOSITES[dir];
}

const QUARTER_TURNS = { up: "right", right: "down", down: "left", left: "up" } as const;

export function clockwise(dir: Direction): Direction {
  return QUARTER_TURNS[dir];
}
