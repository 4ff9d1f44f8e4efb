// What a sketch must be like to be kept.
import { BLOCKS, blockAt, isBrick, isInside, isSteel, type Sketch } from "./sketch.ts";

/** Of 169 blocks. A barer stage has no cover, and a fuller one no room. */
const LEAST_WALLS = 24;
const MOST_WALLS = 76;
/** More would hide the enemies for most of their way. */
const MOST_GRASS = 50;

/** Whether it has cover and room, and steel and water shut no ground off from the rest. */
export function isPlayable(sketch: Sketch): boolean {
  const { blocks } = sketch;
  const walls = blocks.filter((block) => isBrick(block) || isSteel(block)).length;
  const grass = blocks.filter((block) => block === "%").length;
  return (
    walls >= LEAST_WALLS &&
    walls <= MOST_WALLS &&
    grass <= MOST_GRASS &&
    reachedFromCorner(sketch) === blocks.filter(givesWay).length
  );
}

function givesWay(block: string): boolean {
  return block !== "~" && !isSteel(block);
}

function reachedFromCorner(sketch: Sketch): number {
  const reached = new Set([0]);
  for (const index of reached) {
    const [column, row] = [index % BLOCKS, Math.floor(index / BLOCKS)];
    for (const step of [-1, 1]) {
      for (const [x, y] of [[column + step, row] as const, [column, row + step] as const])
        if (isInside(x, y) && givesWay(blockAt(sketch, x, y))) reached.add(y * BLOCKS + x);
    }
  }
  return reached.size;
}
